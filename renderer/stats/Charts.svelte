<script lang="ts">
  import { catalogue } from '../../shared/games/index.ts';
  import type { Filter } from '../../shared/record.ts';
  import type { Statistics } from '../../shared/statistics.ts';
  import { LEVEL_NAMES } from '../words/table.ts';
  import Breakdown from './Breakdown.svelte';
  import ByVariant from './ByVariant.svelte';
  import Chart from './Chart.svelte';
  import type { Series } from './columns.ts';
  import { binName, brief, bucketNamer } from './words.ts';

  const RESULTS: Series[] = [
    { name: 'Wins', fill: 'solid' },
    { name: 'Losses', fill: 'striped' },
    { name: 'Abandoned', fill: 'hollow' },
  ];
  const HEADINGS = { day: 'Day', week: 'Week from', month: 'Month', year: 'Year' };

  const { statistics, filter }: { statistics: Statistics; filter: Filter } = $props();
  const { overTime, scores, byLevel } = $derived(statistics);
  const { scoreLabel } = $derived(catalogue[filter.game]);
  const prefix = $derived(filter.variant ? `${filter.variant}: ` : '');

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
      title="{prefix}Results over time"
      caption="Games that ended in each {overTime.unit}"
      heading={HEADINGS[overTime.unit]}
      series={RESULTS}
      columns={results}
      tickWidth={72}
    />
  {/if}
  {#if spread.length > 0}
    <Chart
      title="{prefix}{scoreLabel} at the end"
      caption="Finished games, by your {scoreLabel.toLowerCase()}"
      heading={scoreLabel}
      series={[{ name: 'Games', fill: 'plain' }]}
      columns={spread}
      tickWidth={44}
    />
  {/if}
  {#if byLevel.length > 0}
    {const rows = $derived(byLevel.map((row) => ({ ...row, name: LEVEL_NAMES[row.level] })))}
    <Breakdown heading="Level" {scoreLabel} {rows} />
  {/if}
  {#if !filter.variant}<ByVariant {statistics} game={filter.game} />{/if}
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
