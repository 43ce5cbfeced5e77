<!-- @component A match, deal by deal: the cards left in each hand, the lowest total first. -->
<script lang="ts">
  import type { Match, View } from '../../../shared/games/mickey-mantle/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { figure } from '../../words/common.ts';
  import { standings } from './seats.ts';
  import { seatName } from './words/table.ts';

  const { view, match }: { view: View; match: Match } = $props();
</script>

<table>
  <caption class="caption">{t('mickey-mantle.sheet')}</caption>
  <thead>
    <tr>
      <th scope="col" class="name">
        <span class="for-readers">{t('mickey-mantle.sheet.player')}</span>
      </th>
      {#each match.left.keys() as deal (deal)}
        <th scope="col" aria-label={t('mickey-mantle.sheet.deal', { deal: deal + 1 })}>
          {figure(deal + 1)}
        </th>
      {/each}
      <th scope="col">{t('mickey-mantle.sheet.total')}</th>
    </tr>
  </thead>
  <tbody>
    {#each standings(view) as seat (seat)}
      {const name = $derived(seatName(seat, view))}
      <tr class={{ own: seat === view.seat }}>
        <th scope="row" class="name" title={name}>{name}</th>
        {#each match.left as left, deal (deal)}
          <td class={{ out: left[seat] === 0 }}>{figure(left[seat] ?? 0)}</td>
        {/each}
        <td class="total">{figure(match.totals[seat] ?? 0)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  caption {
    text-align: start;
  }

  th,
  td {
    padding: 0.1rem 0.3rem;
    text-align: end;
    white-space: nowrap;
  }

  thead th {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }

  tbody tr {
    border-top: 1px solid var(--rule);
  }

  .name {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }

  .out {
    color: var(--accent);
  }

  .out,
  .total {
    font-weight: 750;
  }

  .own {
    background: var(--paper-sunk);
  }
</style>
