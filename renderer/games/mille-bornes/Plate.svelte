<!-- @component At a table for two: whose car it is, how far it has come and how it is doing. -->
<script lang="ts">
  import type { Car, Seat } from '../../../shared/games/mille-bornes/types.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import Face from '../../ui/Face.svelte';
  import Rich from '../../ui/Rich.svelte';
  import { carColour } from './art/palette.ts';
  import Condition from './Condition.svelte';
  import Name from './Name.svelte';
  import TurnMark from './TurnMark.svelte';

  interface Props {
    seat: Seat;
    name: string;
    car: Car;
    hasTurn: boolean;
  }

  const { seat, name, car, hasTurn }: Props = $props();
</script>

<div class="plate" style:background-color={carColour(seat)}>
  <h2>
    {#if hasTurn}<TurnMark />{/if}
    <Face {seat} />
    <Name {name} />
  </h2>
  <p class="miles"><Rich words={phrase('mille-bornes.miles', { miles: car.miles })} /></p>
  <Condition {car} />
</div>

<style>
  .plate {
    display: grid;
    grid-area: plate;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    justify-items: center;
    border-radius: calc(var(--u) * 1.2);
    outline: calc(var(--u) * 0.25) solid #fffaeb;
    outline-offset: calc(var(--u) * -0.75);
    padding-block: calc(var(--u) * 0.8);
    color: #fffaeb;
    white-space: nowrap;
  }

  h2 {
    display: flex;
    gap: 0.25em;
    align-items: center;
    max-width: calc(100% - var(--u) * 2);
    font-size: 1.05em;
  }

  .miles {
    line-height: 1;
    text-align: center;
  }

  .miles :global(b) {
    display: block;
    font: 800 2.1em / 0.9 var(--display-font);
  }
</style>
