<!-- @component A car on the road, with its nose at the miles it has driven. -->
<script lang="ts">
  import { EXTENDED_TRIP } from '../../../shared/games/mille-bornes/info.ts';
  import type { Car } from '../../../shared/games/mille-bornes/types.ts';
  import type { CarNumber } from '../../../shared/games/mille-bornes/notation.ts';
  import { dropNameOf } from './aim.ts';
  import Emblem from './art/Emblem.svelte';
  import { carColour, INK } from './art/palette.ts';
  import Roadster from './art/Roadster.svelte';
  import Signal from './art/Signal.svelte';
  import { carLetter } from './words/names.ts';

  interface Props {
    number: CarNumber;
    car: Car;
    /** From 0, the nearest, and how many there are. */
    lane: number;
    lanes: number;
    /** Given while a hazard waits for its car. */
    onclick?: () => void;
  }

  const { number, car, lane, lanes, onclick }: Props = $props();

  /** Laid on each other, these make a headlamp's beam that fades. */
  const BEAM_REACHES = [15, 30, 45, 60, 75];
</script>

<div
  class={['lane', { narrow: lanes > 2 }]}
  style:bottom="{1 + (lane * 100) / lanes}%"
  style:translate="{(car.miles / EXTENDED_TRIP) * 100}%"
>
  <!-- The keyboard and screen readers aim at the car's own area. -->
  <svg
    class={{ target: onclick }}
    role="presentation"
    viewBox="0 0 124 52"
    color={INK.navy}
    data-drop={dropNameOf(number)}
    {onclick}
  >
    {#if car.rolling}
      {#each BEAM_REACHES as reach (reach)}
        <path
          class="beam"
          d="M121 22l{reach} {-reach / 10}q6 {3 + reach / 6} 0 {6 + reach / 3}L121 28z"
        />
      {/each}
      <path class="slipstream" d="M-4 24h-26M-8 33h-40M-2 42h-22" />
    {:else}
      <g transform="translate(146 32) scale(0.25)">
        <circle r="70" fill={INK.gold} stroke={INK.red} stroke-width="12" />
        {#if car.hazard && car.hazard !== 'stop'}<Emblem family={car.hazard} />{:else}<Signal
            shows="stop"
          />{/if}
      </g>
    {/if}
    {#if car.limited}
      <g transform="translate({car.rolling ? 146 : 186} 32) scale(0.37)">
        <Signal shows="speed-limit" />
      </g>
    {/if}
    <Roadster colour={carColour(number)} />
    {#if lanes > 2}
      <circle cx="62" cy="32" r="11" fill={INK.cream} />
      <text x="62" y="39.5" fill={INK.navy}>{carLetter(number)}</text>
    {/if}
  </svg>
</div>

<style>
  .lane {
    position: absolute;
    inset-inline: 0;
    pointer-events: none;
    transition: translate calc(700ms * var(--tempo)) ease-in-out;
  }

  svg {
    width: calc(var(--u) * 12.4);
    overflow: visible;
    translate: -100%;
    pointer-events: auto;
  }

  .narrow svg {
    width: calc(var(--u) * 10);
  }

  .target {
    cursor: pointer;
  }

  svg:global([data-hovered]),
  .target:hover {
    border-radius: var(--u);
    outline: calc(var(--u) * 0.4) solid #f2bd42;
  }

  text {
    font: 800 21px var(--display-font);
    text-anchor: middle;
  }

  .beam {
    fill: light-dark(transparent, rgb(255 226 140 / 0.09));
  }

  .slipstream {
    stroke: #fffaeb;
    stroke-width: 2.5;
    stroke-linecap: round;
    opacity: 0.7;
  }
</style>
