<!-- @component What a charm, a reward or a joker has just done. The log and the voice tell it too. -->
<script lang="ts">
  import { t } from '../../../../shared/words/index.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import type { Bulletin } from '../words/events.ts';

  const { news }: { news: readonly Bulletin[] } = $props();
</script>

<div class="plaque news" role="note" aria-label={t('malatro.news.title')}>
  {#each news as { title, lines }, place (place)}
    <div>
      <strong><Sentence text={title} /></strong>
      {#each lines as text, line (line)}<p><Sentence {text} /></p>{/each}
    </div>
  {/each}
</div>

<style>
  div.news {
    display: grid;
    flex: 1 1 auto;
    gap: 0.5em;
    align-content: safe center;
    min-height: 0;
    padding: 0.4em 0.7em;
    overflow: clip;
    border-color: var(--brass-bright);
    line-height: 1.25;
    text-align: center;
    animation: arrive var(--steady) var(--ease);
  }

  strong {
    color: var(--brass-bright);
    font: 700 1.15em var(--display-font);
  }
</style>
