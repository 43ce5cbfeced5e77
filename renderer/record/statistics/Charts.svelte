<script lang="ts">
  import { infoOf } from '../../../shared/games/index.ts';
  import type { Filter } from '../../../shared/record.ts';
  import type { Statistics } from '../../../shared/statistics.ts';
  import { variantName } from '../../../shared/variants.ts';
  import { t } from '../../../shared/words/index.ts';
  import AccuracyChart from './AccuracyChart.svelte';
  import Breakdown from './Breakdown.svelte';
  import ByVariant from './ByVariant.svelte';
  import Chart from './Chart.svelte';
  import type { Series } from './columns.ts';
  import HeadToHead from './HeadToHead.svelte';
  import { binName, brief, bucketNamer, levelName } from './words.ts';

  const outcomes: Series[] = $derived([
    { name: t('chart.wins'), fill: 'solid' },
    { name: t('chart.losses'), fill: 'striped' },
    { name: t('stats.abandoned'), fill: 'hollow' },
  ]);

  const { statistics, filter }: { statistics: Statistics; filter: Filter } = $props();
  const { overTime, scores, byLevel, accuracy, headToHead } = $derived(statistics);
  const { game, variant } = $derived(filter);
  const titled = (title: string) =>
    variant ? t('stats.of-variant', { variant: variantName(variant), title }) : title;
  const leftOut = $derived.by(() => {
    const { otherScale } = infoOf(game);
    const count = statistics.unscored;
    if (!otherScale || count === 0) return undefined;
    return t('chart.unscored', { count, variant: t(`variant.${otherScale}`) });
  });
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
      note={leftOut}
    />
  {/if}
  {#if accuracy}<div class="wide">
      <AccuracyChart title={titled(t('accuracy.title'))} {accuracy} />
    </div>{/if}
  {#if byLevel.length > 0}
    {const rows = $derived(byLevel.map((row) => ({ ...row, name: levelName(row.level) })))}
    <Breakdown
      title={t('chart.by-level')}
      heading={t('common.level')}
      {game}
      {rows}
      note={leftOut}
    />
  {/if}
  {#if !variant}<ByVariant {statistics} {game} />{/if}
  {#if headToHead.length > 0}<div class="wide"><HeadToHead everyone={headToHead} /></div>{/if}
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

  .wide {
    width: 100%;
  }

  pattern {
    fill: var(--bad);
  }
</style>
