<!-- @component At a larger table, one car: its colour and miles, its piles, and who drives it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { at, carCount, crewOf, hasTeams } from '../../../shared/games/mille-bornes/table.ts';
  import type { Seat, View } from '../../../shared/games/mille-bornes/types.ts';
  import type { CarNumber } from '../../../shared/games/mille-bornes/notation.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import { trailing } from '../../app/trailing.svelte.ts';
  import Rich from '../../ui/Rich.svelte';
  import { dropNameOf } from './aim.ts';
  import { carColour } from './art/palette.ts';
  import Condition from './Condition.svelte';
  import Driver from './Driver.svelte';
  import type { Piece, Tableau, Zone } from './layout.ts';
  import Piles from './Piles.svelte';
  import { carLabel, colourName, carLetter } from './words/names.ts';

  interface Props {
    number: CarNumber;
    view: View;
    /** The seat whose hand is at the bottom of the screen. */
    near: Seat;
    turn: Seat | null;
    tableau: Tableau;
    hands: Piece[][];
    hinted: Zone | undefined;
    aimed: Zone | undefined;
    /** What lies over it. */
    children: Snippet;
  }

  const { number, view, near, turn, tableau, hands, hinted, aimed, children }: Props = $props();

  const car = $derived(at(view.cars, number));
  const crew = $derived(crewOf(view, number));
  const told = $derived.by(trailing(() => ({ car, turn })));
  const isWide = $derived(carCount(view) === 2);
  const isOpen = $derived(view.hands.every(({ cards }) => cards !== null));
  // Two open hands leave a narrow pit no room for five piles of distance.
  const isSquared = $derived(isOpen && !isWide && hasTeams(view));
</script>

<section
  class={{
    wide: isWide,
    open: isOpen,
    squared: isSquared,
    aimed,
    active: crew.some((seat) => seat === told.turn),
  }}
  aria-label={carLabel(view, number)}
  data-drop={dropNameOf(number)}
>
  <div class="plate" style:background-color={carColour(number)}>
    <h2>
      {#if !isWide}<span class="number">{carLetter(number)}</span>{/if}
      {colourName(number)}
    </h2>
    <p class="miles"><Rich words={phrase('mille-bornes.miles', { miles: told.car.miles })} /></p>
    <Condition car={told.car} />
  </div>
  <Piles {car} {tableau} {hinted} {aimed} {isSquared} />
  <ul>
    {#each crew as seat (seat)}
      <Driver
        {seat}
        {view}
        pieces={seat === near ? null : at(hands, seat)}
        hasTurn={seat === told.turn}
        isStacked={isOpen && !isWide}
      />
    {/each}
  </ul>
  {@render children()}
</section>

<style>
  section {
    --pile-width: calc(var(--u) * 11.2);
    --distance-width: calc(var(--u) * 7.6);
    --safety-width: var(--pile-width);
    --safety-room: calc(var(--u) * 22 + var(--spare) / 3);
    position: relative;
    display: grid;
    grid-template:
      'plate plate plate'
      'battle speed safeties'
      'distance distance distance'
      'crew crew crew' 1fr / auto auto minmax(0, 1fr);
    gap: calc(var(--u) * 0.6);
    padding: calc(var(--u) * 0.5);
    border-radius: calc(var(--u) * 1.6);
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--outline);
  }

  .open {
    --pile-width: calc(var(--u) * 10.2);
  }

  .squared {
    --pile-width: calc(var(--u) * 9);
    --safety-room: calc(var(--u) * 17 + var(--spare) / 3);
    grid-template:
      'plate plate plate plate'
      'battle speed distance safeties'
      'crew crew crew crew' 1fr / auto auto auto minmax(0, 1fr);
  }

  .wide {
    --pile-width: min(var(--u) * 14 + var(--spare) / 8, var(--u) * 17);
    --distance-width: calc(var(--u) * 8);
    --safety-width: calc(var(--u) * 9.2);
    --safety-room: calc(var(--u) * 42 + var(--spare) / 2);
    grid-template:
      'plate plate plate'
      'battle speed distance'
      'battle speed safeties'
      'crew crew crew' 1fr / auto auto minmax(0, 1fr);
  }

  .wide.open {
    --pile-width: calc(var(--u) * 14.8);
    --distance-width: calc(var(--u) * 7);
    --safety-width: calc(var(--u) * 7.6);
  }

  .active {
    box-shadow: 0 0 0 calc(var(--u) * 0.4) var(--poster-ink);
  }

  .aimed {
    background: var(--glow);
  }

  .aimed:global([data-hovered]) {
    outline: calc(var(--u) * 0.7) solid var(--poster-ink);
  }

  .plate {
    display: grid;
    grid-area: plate;
    grid-template-columns: 1fr auto;
    gap: 0.1em 0.4em;
    align-items: center;
    padding: calc(var(--u) * 0.35) calc(var(--u) * 1.2) calc(var(--u) * 0.55);
    border-radius: calc(var(--u) * 1.2);
    color: #fffaeb;
    line-height: 1.1;
    white-space: nowrap;
  }

  h2 {
    display: flex;
    gap: 0.35em;
    align-items: center;
    font-size: 1.05em;
    line-height: 1.1;
  }

  .number {
    width: 1.1em;
    border-radius: 50%;
    background: #fffaeb;
    color: #16264a;
    text-align: center;
  }

  .miles {
    grid-area: 1 / 2 / 3 / 3;
    font-size: 0.9em;
  }

  .miles :global(b) {
    font: 800 2.1em / 1 var(--display-font);
  }

  .wide .plate {
    grid-template-columns: auto 1fr auto;
    column-gap: 0.8em;
  }

  .wide h2 {
    font-size: 1.35em;
  }

  .wide .miles {
    grid-area: 1 / 3;
  }

  ul {
    display: grid;
    grid-area: crew;
    grid-auto-rows: 1fr;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(var(--u) * 0.3);
  }
</style>
