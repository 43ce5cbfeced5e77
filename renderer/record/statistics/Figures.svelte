<!-- @component The counts that every game has, and then the game's own figures. -->
<script lang="ts">
  import type { Filter } from '../../../shared/record.ts';
  import type { Statistics } from '../../../shared/statistics.ts';
  import { t } from '../../../shared/words/index.ts';
  import { figure } from '../../words/common.ts';
  import Figure from './Figure.svelte';
  import { amount, coverage } from './words.ts';

  const { statistics, filter }: { statistics: Statistics; filter: Filter } = $props();
  const { played, won, lost, abandoned, assisted } = $derived(statistics);
</script>

<section class="paper" aria-label={t(`${filter.game}.title`)}>
  <dl class="results">
    <Figure
      large
      label={t('stats.played')}
      value={figure(played)}
      caption={coverage(filter, assisted)}
    />
    <Figure large label={t('stats.won')} value={figure(won)} caption={t('stats.won-note')} />
    <Figure large label={t('stats.lost')} value={figure(lost)} caption={t('stats.lost-note')} />
  </dl>
  <dl class="own">
    {#each statistics.figures as { id, value } (id)}
      {const shown = $derived(value === 'unknown' ? t('record.unknown') : amount(value))}
      <Figure label={t(`figure.${id}`)} value={shown} caption={t(`figure-note.${id}`)} />
    {/each}
  </dl>
  <dl class="aside">
    <Figure
      large
      label={t('stats.abandoned')}
      value={figure(abandoned)}
      caption={t('stats.abandoned-note')}
    />
  </dl>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.7rem 1.2rem;
    padding: 0.9rem 1.2rem;
  }

  .results {
    display: grid;
    grid-column: 1 / 4;
    grid-template-columns: subgrid;
  }

  .aside {
    --accent: var(--ink-soft);
    grid-area: 1 / 4;
    padding-left: 1.2rem;
    border-left: 1px solid var(--rule);
  }

  .own {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-column: 1 / -1;
    gap: 1.2rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--rule);
  }
</style>
