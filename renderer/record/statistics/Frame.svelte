<!-- @component A chart's scale and axis, with a slot for each column in which its mark is drawn. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Column, Drawing, Plot } from './columns.ts';

  interface Props extends Drawing {
    /** The values that get a line. The first and the last are the ends of the scale. */
    lines: readonly number[];
    format: (value: number) => string;
    /** Whether a label on the axis is left out where it would repeat the one before. */
    skipsRepeats?: boolean;
    /** Drawn behind the marks. */
    across?: Snippet<[Plot]>;
    /** Drawn about x = 0. */
    mark: Snippet<[Column, Plot]>;
  }

  const { label, series, columns, tickWidth, lines, format, skipsRepeats, across, mark }: Props =
    $props();

  const HEIGHT = 190;
  const TOP = 10;
  const BOTTOM = HEIGHT - 24;
  const LEFT = 42;

  /** It is drawn at its true size, so that its labels stay as large as the text around them. */
  let width = $state(460);

  const right = $derived(width - 14);
  const slot = $derived(Math.max(1, right - LEFT) / columns.length);
  const tickEvery = $derived(Math.ceil(tickWidth / slot));
  const lowest = $derived(Math.min(...lines));
  const perUnit = $derived((BOTTOM - TOP) / (Math.max(...lines) - lowest));

  const xOf = (place: number) => LEFT + slot * (place + 0.5);
  const yOf = (value: number) => BOTTOM - (value - lowest) * perUnit;
  const plot = $derived({ left: LEFT, right, slot, xOf, yOf });

  function hasTick(place: number): boolean {
    const isRepeat = columns[place]?.tick === columns[place - tickEvery]?.tick;
    return place % tickEvery === 0 && !(skipsRepeats && isRepeat);
  }

  function describe({ name, counts }: Column): string {
    return [name, ...series.map((one, index) => `${one.name}: ${counts[index]}`)].join('\n');
  }
</script>

<div bind:clientWidth={width}>
  <svg width="100%" height={HEIGHT} role="img" aria-label={label}>
    {#each lines as value (value)}
      <line x1={LEFT} x2={right} y1={yOf(value)} y2={yOf(value)} />
      <text x={LEFT - 6} y={yOf(value) + 4} text-anchor="end">{format(value)}</text>
    {/each}
    {@render across?.(plot)}
    {#each columns as column, place (place)}
      <g transform="translate({xOf(place)})">
        <title>{describe(column)}</title>
        <rect class="slot" x={-slot / 2} y={TOP} width={slot} height={BOTTOM - TOP} />
        {@render mark(column, plot)}
        {#if hasTick(place)}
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
