<!-- @component Says why the last thing typed or clicked was refused. -->
<script lang="ts">
  import { LONGEST_TYPED_MOVE, type Refusal } from '../../shared/table.ts';
  import { say, t } from '../../shared/words/index.ts';
  import { currentGame } from '../app/actions.ts';
  import { refusal } from '../app/refusal.svelte.ts';
  import { gameScreenOf } from '../games/index.ts';
  import Glyph from '../ui/Glyph.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { spoken } from '../words/cards.ts';

  function explain(why: string | Refusal): string {
    if (typeof why === 'string') return why;
    if (why.by === 'guide') return say(why.text);
    if (why.by === 'table') return t(`refusal.${why.code}`, { limit: LONGEST_TYPED_MOVE });
    return gameScreenOf(currentGame()).words.refusal(why.refusal);
  }

  const text = $derived(refusal.shown ? explain(refusal.shown.why) : '');
</script>

<div>
  {#if refusal.shown}
    {#key refusal.shown.id}
      <p aria-hidden="true"><Glyph name="warning" /><span><Sentence {text} /></span></p>
    {/key}
  {/if}
  <!-- Orca leaves a small card out of an alert, so it gets the sentence in words. -->
  <div class="for-readers" role="alert">
    {#if refusal.shown}{#key refusal.shown.id}<span>{spoken(text)}</span>{/key}{/if}
  </div>
</div>

<style>
  p {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    color: #ffc9a8;
    font-weight: 650;
    line-height: 1.2;
    animation: arrive var(--quick) var(--ease);
  }
</style>
