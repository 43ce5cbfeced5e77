<!-- @component Rows of points, with a column for each seat. -->
<script lang="ts" module>
  import type { Pair } from '../../../shared/games/mille-bornes/types.ts';

  export interface Row {
    name: string;
    points: Pair<number>;
    kind?: 'sum' | 'match';
  }
</script>

<script lang="ts">
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { figure } from '../../words/common.ts';
  import { carColour } from './art/palette.ts';
  import { nearSeat, seatsFromViewer } from './seats.ts';

  const { view, heading, rows }: { view: View; heading: string; rows: Row[] } = $props();
  const seats = $derived(seatsFromViewer(view));
</script>

<table aria-label={t('mille-bornes.sheet.title')}>
  <thead>
    <tr>
      <th scope="col" class="caption">{heading}</th>
      {#each seats as seat (seat)}
        {const you = $derived(seat === nearSeat(view))}
        <th scope="col" class="seat" style:background={carColour(you)}>
          {t('mille-bornes.seat', { you })}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, points, kind } (name)}
      <tr class={kind}>
        <th scope="row">{name}</th>
        {#each seats as seat (seat)}<td class={{ nil: points[seat] === 0 }}>
            {figure(points[seat])}
          </td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.95em;
  }

  th,
  td {
    padding: 0.1em 0.25em;
  }

  th {
    text-align: left;
  }

  tbody th {
    font-weight: inherit;
  }

  td {
    font-family: var(--display-font);
    font-weight: 650;
    text-align: right;
  }

  tbody tr {
    border-top: 1px solid var(--rule);
  }

  .seat {
    width: 22%;
    color: #fff;
    text-align: right;
  }

  .nil {
    color: var(--ink-soft);
    font-weight: 350;
  }

  .sum,
  .match {
    background: var(--paper-sunk);
    font-weight: 750;
  }

  tr.sum,
  tr.match {
    border-top: 2px solid var(--ink);
  }
</style>
