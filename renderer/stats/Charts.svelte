<script lang="ts">
  import type { Filter } from '../../shared/record.ts';
  import type { Statistics } from '../../shared/statistics.ts';
  import { t } from '../../shared/words/index.ts';
  import Breakdown from './Breakdown.svelte';
  import ByVariant from './ByVariant.svelte';
  import Chart from './Chart.svelte';
  import type { Series } from './columns.ts';
  import { binName, brief, bucketNamer } from './words.ts';

  const outcomes: Series[] = [
    { name: t('chart.wins'), fill: 'solid' },
    { name: t('chart.losses'), fill: 'striped' },
    { name: t('stats.abandoned'), fill: 'hollow' },
  ];

  const { statistics, filter }: { statistics: Statistics; filter: Filter } = $props();
  const { overTime, scores, byLevel } = $derived(statistics);
  const { game, variant } = $derived(filter);
  const titled = (title: string) =>
    variant ? t('stats.of-variant', { variant: t(`variant.${variant}`), title }) : title;
  const nameOf = $derived(bucketNamer(overTime.unit));
  const results = $derived(
    overTime.buckets.map(({ start, won, lost, abandoned }) => {
      const name = nameOf(start);
      return { name, tick: name, counts: [won, lost, abandoned] };
    }),
  );
  const spread = $derived(
    scores.map((bin) => ({ name: binName(bin), tick: brief(bin.from), counts: [bin.count] })),
  );
</script>

<div>
  <svg class="for-readers" aria-hidden="true">
    <pattern
      id="stripes"
      width="4"
      height="4"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <rect width="1.6" height="4" />
    </pattern>
  </svg>

  {#if results.length > 0}
    <Chart
      title={titled(t('chart.over-time'))}
      caption={t('chart.over-time-note', { unit: overTime.unit })}
      heading={t(`chart.unit.${overTime.unit}`)}
      series={outcomes}
      columns={results}
      tickWidth={72}
    />
  {/if}
  {#if spread.length > 0}
    <Chart
      title={titled(t(`${game}.scores`))}
      caption={t(`${game}.scores-note`)}
      heading={t(`${game}.score-label`)}
      series={[{ name: t('chart.games'), fill: 'plain' }]}
      columns={spread}
      tickWidth={44}
    />
  {/if}
  {#if byLevel.length > 0}
    {const rows = $derived(byLevel.map((row) => ({ ...row, name: t(`level.${row.level}`) })))}
    <Breakdown title={t('chart.by-level')} heading={t('common.level')} {game} {rows} />
  {/if}
  {#if !variant}<ByVariant {statistics} {game} />{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.9rem;
  }

  div > :global(section) {
    flex: 1 1 max(27rem, 40%);
    min-width: 0;
  }

  pattern {
    fill: var(--bad);
  }
</style>
