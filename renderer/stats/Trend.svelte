<!-- @component Marks out of 100 as a line, with their mean across it. -->
<script lang="ts">
  import { figure } from '../words/common.ts';
  import { CHART_HEIGHT, describe, plotIn, sum, type Drawing } from './columns.ts';

  const { label, series, columns, tickWidth, mean }: Drawing & { mean: number } = $props();

  const TOP = 100;
  /** The scale starts at a multiple of this, so that its quarters are round too. */
  const STEP = 20;

  let chartWidth = $state(460);
  const plot = $derived(plotIn(chartWidth));

  const values = $derived(columns.map(({ counts }) => sum(counts)));
  const floor = $derived(Math.max(0, STEP * (Math.ceil(Math.min(...values) / STEP) - 1)));
  const lines = $derived([0, 1, 2, 3, 4].map((quarter) => floor + (quarter * (TOP - floor)) / 4));
  const slot = $derived(Math.max(1, plot.right - plot.left) / columns.length);
  const tickEvery = $derived(Math.ceil(tickWidth / slot));

  const xOf = (place: number) => plot.left + slot * (place + 0.5);
  const yOf = (value: number) =>
    plot.bottom - ((plot.bottom - plot.top) * (value - floor)) / (TOP - floor);

  /** Many games may share a day, which is written once. */
  const hasTick = (place: number) =>
    place % tickEvery === 0 && columns[place]?.tick !== columns[place - tickEvery]?.tick;
</script>

<div class="drawing" bind:clientWidth={chartWidth}>
  <svg width="100%" height={CHART_HEIGHT} role="img" aria-label={label}>
    {#each lines as value (value)}
      <line x1={plot.left} x2={plot.right} y1={yOf(value)} y2={yOf(value)} />
      <text x={plot.left - 6} y={yOf(value) + 4} text-anchor="end">{figure(value)}</text>
    {/each}
    <path class="mean" d="M{plot.left} {yOf(mean)}H{plot.right}" />
    <polyline points={values.map((value, place) => `${xOf(place)},${yOf(value)}`).join(' ')} />
    {#each columns as column, place (place)}
      <g transform="translate({xOf(place)})">
        <title>{describe(column, series)}</title>
        <rect
          class="slot"
          x={-slot / 2}
          y={plot.top}
          width={slot}
          height={plot.bottom - plot.top}
        />
        <circle cy={yOf(sum(column.counts))} r="3.5" />
        {#if hasTick(place)}
          <text y={CHART_HEIGHT - 5} text-anchor="middle">{column.tick}</text>
        {/if}
      </g>
    {/each}
  </svg>
</div>

<style>
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 1.8;
  }

  circle {
    fill: var(--accent);
    stroke: var(--paper);
  }

  .mean {
    stroke: var(--ink-soft);
    stroke-dasharray: 6 5;
    stroke-width: 1.3;
  }
</style>
