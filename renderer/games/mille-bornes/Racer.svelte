<!-- @component A car on the road, with its nose at the miles it has driven. -->
<script lang="ts">
  import { EXTENDED_TRIP } from '../../../shared/games/mille-bornes/info.ts';
  import type { Car } from '../../../shared/games/mille-bornes/types.ts';
  import Emblem from './art/Emblem.svelte';
  import { carColour, INK } from './art/palette.ts';
  import Roadster from './art/Roadster.svelte';
  import Signal from './art/Signal.svelte';

  const { isOwn, car }: { isOwn: boolean; car: Car } = $props();

  /** Laid on each other, these make a headlamp's beam that fades. */
  const BEAM_REACHES = [15, 30, 45, 60, 75];
</script>

<div class={['lane', { far: !isOwn }]} style:translate="{(car.miles / EXTENDED_TRIP) * 100}%">
  <svg viewBox="0 0 124 52" color={INK.navy}>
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
    <Roadster colour={carColour(isOwn)} />
  </svg>
</div>

<style>
  .lane {
    position: absolute;
    inset: auto 0 3%;
    transition: translate calc(700ms * var(--tempo)) ease-in-out;
  }

  .far {
    bottom: 52%;
  }

  svg {
    width: calc(var(--u) * 13.5);
    overflow: visible;
    translate: -100%;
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
