<!-- @component How the owner has done against each rival, and with each partner. -->
<script lang="ts">
  import type { Finish } from '../../../shared/record.ts';
  import type { Occupant } from '../../../shared/seats.ts';
  import type { HeadToHead } from '../../../shared/statistics.ts';
  import { sum } from '../../../shared/sums.ts';
  import { t } from '../../../shared/words/index.ts';
  import Portrait from '../../ui/Portrait.svelte';
  import { figure } from '../../words/common.ts';
  import { nameOf } from '../../words/seats.ts';
  import Share from './Share.svelte';

  const { everyone }: { everyone: readonly HeadToHead[] } = $props();

  /** The first of each one's finishes is the good one. */
  const SIDES = [
    { side: 'rival', shown: ['ahead', 'behind', 'tied'] },
    { side: 'partner', shown: ['won-with', 'lost-with'] },
  ] as const;

  function rowsFor(shown: readonly Finish[]) {
    return everyone
      .map(({ who, finishes }) => ({ who, counts: shown.map((finish) => finishes[finish]) }))
      .filter(({ counts }) => sum(counts) > 0);
  }

  const plainName = (who: Occupant) =>
    who.kind === 'computer' ? t('met.computers', { level: t(`level.${who.level}`) }) : '';
</script>

<section class="paper" aria-label={t('met.title')}>
  <h2>{t('met.title')}</h2>
  <p class="caption">{t('met.note')}</p>
  {#each SIDES as { side, shown } (side)}
    {const rows = $derived(rowsFor(shown))}
    {#if rows.length > 0}
      <table>
        <thead>
          <tr>
            <th class="who">{t(`met.${side}`)}</th>
            <th class="rate">{t(`met-share.${side}`)}</th>
            <th class="number">{t('chart.games')}</th>
            {#each shown as finish (finish)}<th class="number">
                {t(`met-finish.${finish}`)}
              </th>{/each}
            {#if side === 'partner'}<td></td>{/if}
          </tr>
        </thead>
        <tbody>
          {#each rows as { who, counts }, place (place)}
            {const name = $derived(nameOf(who))}
            <tr>
              <th scope="row">
                <div>
                  <span class="face">
                    {#if name}<Portrait occupant={who} />{/if}
                  </span>
                  <bdi>{name ?? plainName(who)}</bdi>
                </div>
              </th>
              <td><Share share={(counts[0] ?? 0) / sum(counts)} /></td>
              <td class="number">{figure(sum(counts))}</td>
              {#each counts as count, index (index)}<td class="number">{figure(count)}</td>{/each}
              {#if side === 'partner'}<td></td>{/if}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {/each}
</section>

<style>
  section {
    padding: 0.9rem 0.7rem 0.6rem;
  }

  h2,
  p {
    margin: 0 0.5rem 0.3rem;
  }

  /* The two tables' columns line up, which is why partners have an empty one. */
  table {
    table-layout: fixed;
  }

  table thead th.number {
    white-space: normal;
  }

  table + table {
    margin-top: 0.7rem;
  }

  .who,
  .rate {
    width: 25%;
  }

  div {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  .face {
    display: flex;
    flex: none;
    width: 1em;
    font-size: 1.6rem;
  }

  bdi {
    overflow: clip;
    overflow-wrap: anywhere;
  }
</style>
