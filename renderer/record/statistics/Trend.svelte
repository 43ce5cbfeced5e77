<!-- @component Values as a line, perhaps with their mean across it. -->
<script lang="ts">
  import { sum } from '../../../shared/sums.ts';
  import { figure } from '../../words/common.ts';
  import type { Drawing } from './columns.ts';
  import Frame from './Frame.svelte';

  interface Props extends Drawing {
    /** The scale's ends are multiples of this, so that its quarters are round too. */
    step: number;
    top?: number;
    mean?: number;
  }

  const { step, top, mean, ...drawing }: Props = $props();

  const values = $derived(drawing.columns.map(({ counts }) => sum(counts)));
  const floor = $derived(Math.max(0, step * (Math.ceil(Math.min(...values) / step) - 1)));
  const ceiling = $derived(top ?? step * (Math.floor(Math.max(...values) / step) + 1));
  const lines = $derived(
    [0, 1, 2, 3, 4].map((quarter) => floor + (quarter * (ceiling - floor)) / 4),
  );
</script>

<!-- Many games may share a day, which is written once. -->
<Frame {...drawing} {lines} format={figure} skipsRepeats>
  {#snippet across({ left, right, xOf, yOf })}
    {#if mean !== undefined}<path class="mean" d="M{left} {yOf(mean)}H{right}" />{/if}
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
