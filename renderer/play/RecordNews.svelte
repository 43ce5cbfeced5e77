<!-- @component What the game that has just ended did to the record. -->
<script lang="ts">
  import type { Reply } from '../../shared/ipc.ts';
  import { t } from '../../shared/words/index.ts';
  import { request } from '../app/connection.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { paragraph, sentence } from '../words/common.ts';
  import { recordLines } from '../words/record-change.ts';

  /** `owner` says whose record it is, where several people have played. */
  const props: { id: string; owner: string | null } = $props();
  const id = $derived(props.id);
  const title = $derived(
    props.owner ? t('ending.record-of', { name: props.owner }) : t('ending.record'),
  );

  let change = $state.raw<Reply<'record-change'>>(null);
  const lines = $derived(change ? recordLines(change) : []);

  $effect(() => {
    void request('record-change', id).then((reply) => {
      change = reply;
      if (!change) return;
      voice.announce(
        paragraph(props.owner && sentence(title), ...lines.map(({ text }) => sentence(text))),
      );
    });
  });
</script>

<ul aria-label={title}>
  {#if props.owner}<li class="eyebrow">{title}</li>{/if}
  {#each lines as { text, isFeat } (text)}<li class={isFeat ? 'feat' : 'soft'}>{text}</li>{/each}
</ul>

<style>
  li {
    line-height: 1.25;
    text-align: center;
  }
</style>
