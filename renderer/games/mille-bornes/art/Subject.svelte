<!-- @component The picture on a hazard, remedy or safety, about 180 across, on the origin. -->
<script lang="ts">
  import {
    isHazard,
    isRemedy,
    type Hazard,
    type Remedy,
    type Safety,
  } from '../../../../shared/games/mille-bornes/cards.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { familiesOf } from '../words/cards.ts';
  import Emblem from './Emblem.svelte';
  import { INK } from './palette.ts';
  import Roadster from './Roadster.svelte';
  import { star } from './shapes.ts';
  import Signal from './Signal.svelte';

  const { card }: { card: Hazard | Remedy | Safety } = $props();

  const SHIELD =
    'M0-84c18 12 40 16 62 14v62C62 34 36 66 0 84-36 66-62 34-62-8v-62c22 2 44-2 62-14z';
</script>

{#snippet icon(name: string, size: number, x = 0, y = 0)}
  <Icon {name} x={x - size / 2} y={y - size / 2} width={size} height={size} />
{/snippet}

<g color={INK.navy}>
  {#if isHazard(card)}
    <path d={star(12, 100, 74)} fill={INK.gold} stroke={INK.red} stroke-width="6" />
  {:else if isRemedy(card)}
    <circle r="86" fill={INK.cream} stroke={INK.green} stroke-width="8" />
  {:else}
    <g color="#a8730d">{@render icon('game-icons:laurels', 216, 0, -4)}</g>
    <path d={SHIELD} fill={INK.cream} stroke={INK.blue} stroke-width="11" stroke-linejoin="round" />
  {/if}

  {#if card === 'accident'}
    <g transform="rotate(22) translate(-96 -40) scale(1.35)"><Roadster colour={INK.red} /></g>
    <path
      d={star(7, 34, 15)}
      transform="translate(66 26)"
      fill={INK.cream}
      stroke={INK.navy}
      stroke-width="4"
    />
  {:else if card === 'repair'}
    {@render icon('game-icons:auto-repair', 76, 0, -36)}
    <g transform="translate(-69 2) scale(1.1)"><Roadster colour={INK.green} /></g>
  {:else if card === 'flat-tire'}
    {@render icon('game-icons:flat-tire', 134, 2, -6)}
  {:else if card === 'spare-tire'}
    {@render icon('game-icons:car-wheel', 132)}
  {:else if card === 'out-of-gas' || card === 'gasoline'}
    {@render icon('game-icons:gas-pump', 120, 4)}
    {#if card === 'out-of-gas'}
      <path d="M-54 54L54-54" stroke={INK.cream} stroke-width="22" stroke-linecap="round" />
      <path d="M-54 54L54-54" stroke={INK.red} stroke-width="13" stroke-linecap="round" />
    {/if}
  {:else if card === 'stop' || card === 'roll' || card === 'speed-limit' || card === 'end-of-limit'}
    <g transform="scale(1.4)"><Signal shows={card} /></g>
  {:else if card === 'right-of-way'}
    <path
      d="M0-54L46-8 0 38-46-8z"
      fill="#fff"
      stroke={INK.navy}
      stroke-width="5"
      stroke-linejoin="round"
    />
    <path d="M0-37L29-8 0 21-29-8z" fill={INK.gold} stroke={INK.navy} stroke-width="2" />
  {:else}
    {#each familiesOf(card) as family (family)}
      <g transform="translate(0 -6) scale(0.88)"><Emblem {family} /></g>
    {/each}
  {/if}
</g>
