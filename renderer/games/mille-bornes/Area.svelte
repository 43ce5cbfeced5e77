<!-- @component At a table for two, one player's side: battle, speed, distance and safeties. -->
<script lang="ts">
  import { at } from '../../../shared/games/mille-bornes/table.ts';
  import type { Seat, View } from '../../../shared/games/mille-bornes/types.ts';
  import { trailing } from '../../app/trailing.svelte.ts';
  import { dropNameOf } from './aim.ts';
  import type { Tableau, Zone } from './layout.ts';
  import Piles from './Piles.svelte';
  import Plate from './Plate.svelte';
  import { carLabel, seatName } from './words/names.ts';

  interface Props {
    seat: Seat;
    view: View;
    isOwn: boolean;
    hasTurn: boolean;
    tableau: Tableau;
    hinted: Zone | undefined;
    aimed: Zone | undefined;
  }

  const { seat, view, isOwn, hasTurn, tableau, hinted, aimed }: Props = $props();

  const car = $derived(at(view.cars, seat));
  const told = $derived.by(trailing(() => ({ car, hasTurn })));
</script>

<section
  class={{ active: told.hasTurn }}
  aria-label={carLabel(view, seat)}
  data-drop={dropNameOf(seat)}
>
  <Plate {seat} name={seatName(view, seat)} {...told} />
  <Piles {car} {tableau} {hinted} {aimed} dropNameOf={(zone) => (isOwn ? zone : `their-${zone}`)} />
</section>

<style>
  section {
    --distance-width: min(var(--u) * 8.4 + var(--spare) / 9, var(--u) * 10);
    --safety-width: var(--pile-width);
    --safety-room: calc(var(--u) * 33 + var(--spare) * 0.4);
    display: grid;
    grid-template:
      'plate battle speed distance safeties' /
      var(--plate-width) auto auto auto minmax(0, 1fr);
    gap: calc(var(--u) * 0.4);
    padding: calc(var(--u) * 0.4);
    border-radius: calc(var(--u) * 1.6);
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--outline);
  }

  .active {
    box-shadow: 0 0 0 calc(var(--u) * 0.4) var(--poster-ink);
  }
</style>
