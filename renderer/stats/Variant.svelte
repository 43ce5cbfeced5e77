<!-- @component The win rate, streak and charts of one variant that is counted apart. -->
<script lang="ts">
  import { catalogue } from '../../shared/games/index.ts';
  import type { Filter } from '../../shared/record.ts';
  import { keepAsking } from './ask.svelte.ts';
  import Charts from './Charts.svelte';
  import Form from './Form.svelte';

  const { filter, variant }: { filter: Filter; variant: string } = $props();

  const info = $derived(catalogue[filter.game]);
  const answer = $derived.by(keepAsking('statistics', () => ({ ...filter, variant })));
</script>

{#if answer}
  <h2>{variant}</h2>
  <Form
    statistics={answer.reply}
    label="{variant}: Form"
    hasDaily={variant === info.variant(info.defaultOptions)}
  />
  <Charts statistics={answer.reply} filter={answer.question} />
{/if}

<style>
  h2 {
    margin-block: 0.3rem -0.4rem;
    color: var(--ink);
  }
</style>
