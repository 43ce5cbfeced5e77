<!-- @component What the game that has just ended did to the record. -->
<script lang="ts">
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { paragraph, sentence } from '../../words/common.ts';
  import { recordLines, type RecordLine } from '../../words/record-change.ts';

  const props: { id: string } = $props();
  const id = $derived(props.id);

  let lines = $state.raw<RecordLine[]>([]);

  $effect(() => {
    void request('record-change', id).then((change) => {
      if (!change) return;
      lines = recordLines(change);
      voice.announce(paragraph(...lines.map(({ text }) => sentence(text))));
    });
  });
</script>

<ul aria-label={t('ending.record')}>
  {#each lines as { text, isFeat } (text)}<li class={{ feat: isFeat }}>{text}</li>{/each}
</ul>

<style>
  li {
    color: var(--ink-soft);
    line-height: 1.25;
    text-align: center;
  }

  .feat {
    color: var(--brass-bright);
    font-weight: 750;
  }
</style>
