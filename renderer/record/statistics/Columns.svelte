<!-- @component Stacked columns of counts on a round scale. -->
<script lang="ts">
  import { sum } from '../../../shared/sums.ts';
  import Block from './Block.svelte';
  import { gridLines, type Drawing } from './columns.ts';
  import Frame from './Frame.svelte';
  import { brief } from './words.ts';

  const drawing: Drawing = $props();

  const WIDEST_COLUMN = 44;

  const lines = $derived(gridLines(Math.max(...drawing.columns.map(({ counts }) => sum(counts)))));
</script>

<Frame {...drawing} {lines} format={brief}>
  {#snippet mark({ counts }, { slot, yOf })}
    {const width = $derived(Math.min(WIDEST_COLUMN, slot * 0.72))}
    {#each drawing.series as { fill }, index (fill)}
      {const height = $derived(yOf(0) - yOf(counts[index] ?? 0))}
      {const y = $derived(yOf(sum(counts.slice(0, index + 1))))}
      {#if height > 0}<Block look={fill} x={-width / 2} {y} {width} {height} />{/if}
    {/each}
  {/snippet}
</Frame>
