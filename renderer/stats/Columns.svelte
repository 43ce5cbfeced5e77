<!-- @component Stacked columns of counts on a round scale. -->
<script lang="ts">
  import Block from './Block.svelte';
  import { gridLines, sum, type Column, type Series } from './columns.ts';
  import { brief } from './words.ts';

  interface Props {
    label: string;
    series: readonly Series[];
    columns: readonly Column[];
    /** The room that a label on the axis needs, in pixels. */
    tickWidth: number;
  }

  const { label, series, columns, tickWidth }: Props = $props();

  const HEIGHT = 190;
  const WIDEST_COLUMN = 44;

  // Drawn at its true size, so that the labels stay as large as the text around them.
  let chartWidth = $state(460);
  const plot = $derived({ left: 42, right: chartWidth - 14, top: 10, bottom: HEIGHT - 24 });

  const lines = $derived(gridLines(Math.max(...columns.map(({ counts }) => sum(counts)))));
  const perCount = $derived((plot.bottom - plot.top) / Math.max(...lines));
  const slot = $derived(Math.max(1, plot.right - plot.left) / columns.length);
  const width = $derived(Math.min(WIDEST_COLUMN, slot * 0.72));
  const tickEvery = $derived(Math.ceil(tickWidth / slot));

  const yOf = (count: number) => plot.bottom - count * perCount;

  function describe({ name, counts }: Column): string {
    return [name, ...series.map((one, index) => `${one.name}: ${counts[index]}`)].join('\n');
  }
</script>

<div bind:clientWidth={chartWidth}>
  <svg width="100%" height={HEIGHT} role="img" aria-label={label}>
    {#each lines as count (count)}
      <line x1={plot.left} x2={plot.right} y1={yOf(count)} y2={yOf(count)} />
      <text x={plot.left - 6} y={yOf(count) + 4} text-anchor="end">{brief(count)}</text>
    {/each}
    {#each columns as column, place (place)}
      <g transform="translate({plot.left + slot * (place + 0.5)})">
        <title>{describe(column)}</title>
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
          <text y={HEIGHT - 5} text-anchor="middle">{column.tick}</text>
        {/if}
      </g>
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    overflow: visible;
  }

  line {
    stroke: var(--rule);
    stroke-width: 0.7;
  }

  text {
    fill: var(--ink-soft);
    font-size: calc(12px * var(--text-scale));
  }

  .slot {
    fill: transparent;
  }

  g:hover .slot {
    fill: color-mix(in srgb, var(--ink) 9%, transparent);
  }
</style>
