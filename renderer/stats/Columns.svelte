<!-- @component Stacked columns of counts on a round scale. -->
<script lang="ts">
  import Block from './Block.svelte';
  import { CHART_HEIGHT, describe, gridLines, plotIn, sum, type Drawing } from './columns.ts';
  import { brief } from './words.ts';

  const { label, series, columns, tickWidth }: Drawing = $props();

  const WIDEST_COLUMN = 44;

  let chartWidth = $state(460);
  const plot = $derived(plotIn(chartWidth));

  const lines = $derived(gridLines(Math.max(...columns.map(({ counts }) => sum(counts)))));
  const perCount = $derived((plot.bottom - plot.top) / Math.max(...lines));
  const slot = $derived(Math.max(1, plot.right - plot.left) / columns.length);
  const width = $derived(Math.min(WIDEST_COLUMN, slot * 0.72));
  const tickEvery = $derived(Math.ceil(tickWidth / slot));

  const yOf = (count: number) => plot.bottom - count * perCount;
</script>

<div class="drawing" bind:clientWidth={chartWidth}>
  <svg width="100%" height={CHART_HEIGHT} role="img" aria-label={label}>
    {#each lines as count (count)}
      <line x1={plot.left} x2={plot.right} y1={yOf(count)} y2={yOf(count)} />
      <text x={plot.left - 6} y={yOf(count) + 4} text-anchor="end">{brief(count)}</text>
    {/each}
    {#each columns as column, place (place)}
      <g transform="translate({plot.left + slot * (place + 0.5)})">
        <title>{describe(column, series)}</title>
        <rect
          class="slot"
          x={-slot / 2}
          y={plot.top}
          width={slot}
          height={plot.bottom - plot.top}
        />
        {#each series as { fill }, index (fill)}
          {const height = $derived((column.counts[index] ?? 0) * perCount)}
          {const y = $derived(yOf(sum(column.counts.slice(0, index + 1))))}
          {#if height > 0}<Block look={fill} x={-width / 2} {y} {width} {height} />{/if}
        {/each}
        {#if place % tickEvery === 0}
          <text y={CHART_HEIGHT - 5} text-anchor="middle">{column.tick}</text>
        {/if}
      </g>
    {/each}
  </svg>
</div>
