<!-- @component Scores out of 100 as a line, with their mean across it. -->
<script lang="ts">
  import { sum } from '../../../shared/sums.ts';
  import { figure } from '../../words/common.ts';
  import type { Drawing } from './columns.ts';
  import Frame from './Frame.svelte';

  const { mean, ...drawing }: Drawing & { mean: number } = $props();

  const TOP = 100;
  /** The scale starts at a multiple of this, so that its quarters are round too. */
  const STEP = 20;

  const values = $derived(drawing.columns.map(({ counts }) => sum(counts)));
  const floor = $derived(Math.max(0, STEP * (Math.ceil(Math.min(...values) / STEP) - 1)));
  const lines = $derived([0, 1, 2, 3, 4].map((quarter) => floor + (quarter * (TOP - floor)) / 4));
</script>

<!-- Many games may share a day, which is written once. -->
<Frame {...drawing} {lines} format={figure} skipsRepeats>
  {#snippet across({ left, right, xOf, yOf })}
    <path class="mean" d="M{left} {yOf(mean)}H{right}" />
    <polyline points={values.map((value, place) => `${xOf(place)},${yOf(value)}`).join(' ')} />
  {/snippet}
  {#snippet mark({ counts }, { yOf })}
    <circle cy={yOf(sum(counts))} r="3.5" />
  {/snippet}
</Frame>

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
