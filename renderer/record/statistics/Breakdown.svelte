<!-- @component Results side by side, such as against each level. -->
<script lang="ts">
  import type { GameId } from '../../../shared/games/index.ts';
  import type { Totals } from '../../../shared/statistics.ts';
  import { t } from '../../../shared/words/index.ts';
  import Share from './Share.svelte';
  import { amount } from './words.ts';

  interface Props {
    title: string;
    /** What a row is, such as "Level". */
    heading: string;
    game: GameId;
    rows: readonly (Totals & { name: string })[];
    /** What the mean scores leave out. */
    note?: string;
  }

  const { title, heading, game, rows, note }: Props = $props();
</script>

<section class="paper" aria-label={title}>
  <h2>{title}</h2>
  <table>
    <thead>
      <tr>
        <th>{heading}</th>
        <th class="rate">{t('chart.share')}</th>
        <th class="number">{t('chart.wins')}</th>
        <th class="number">{t(`${game}.mean-score`)}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, won, played, winRate, meanScore } (name)}
        <tr>
          <th scope="row">{name}</th>
          <td><Share share={winRate} /></td>
          <td class="number">{t('chart.wins-of', { won, played })}</td>
          <td class="number">{amount(meanScore)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if note}<p class="caption">{note}</p>{/if}
</section>

<style>
  section {
    padding: 0.9rem 0.7rem 0.6rem;
  }

  h2 {
    margin: 0 0.5rem 0.3rem;
  }

  p {
    margin: 0.3rem 0.5rem;
  }

  tbody th {
    min-width: 6em;
  }

  .rate {
    width: 34%;
  }
</style>
