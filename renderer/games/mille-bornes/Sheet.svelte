<!-- @component Rows of points, with a column for each car. -->
<script lang="ts" module>
  import type { ByCar, View } from '../../../shared/games/mille-bornes/types.ts';

  export interface Row {
    name: string;
    points: ByCar<number>;
    kind?: 'sum' | 'match';
  }
</script>

<script lang="ts">
  import { at } from '../../../shared/games/mille-bornes/table.ts';
  import { t } from '../../../shared/words/index.ts';
  import { figure } from '../../words/common.ts';
  import { carColour } from './art/palette.ts';
  import Name from './Name.svelte';
  import { carsInOrder } from './seats.ts';
  import { carName } from './words/names.ts';

  const { view, heading, rows }: { view: View; heading: string; rows: Row[] } = $props();
  const cars = $derived(carsInOrder(view));
  const isCrowded = $derived(cars.length > 2);
</script>

<table class={{ crowded: isCrowded }} aria-label={t('mille-bornes.sheet.title')}>
  {#if isCrowded}<caption class="caption">{heading}</caption>{/if}
  <thead>
    <tr>
      <th scope="col" class="caption">
        <span class={{ 'for-readers': isCrowded }}>{heading}</span>
      </th>
      {#each cars as car (car)}
        <th scope="col" class="car" style:background={carColour(car)}>
          <Name name={carName(view, car)} />
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, points, kind } (name)}
      <tr class={kind}>
        <th scope="row">{name}</th>
        {#each cars as car (car)}<td class={{ nil: points[car] === 0 }}>
            {figure(at(points, car))}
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

  .car {
    width: 22%;
    color: #fff;
    text-align: right;
  }

  .car :global(bdi) {
    max-width: 5em;
    margin-left: auto;
  }

  .crowded .car {
    width: 21%;
    padding-inline: 0.15em;
    font-size: 0.85em;
    line-height: 1.1;
  }

  .crowded .car :global(bdi) {
    max-width: none;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  caption {
    text-align: left;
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
