<!-- @component Any of the 19 kinds of card. A band names it, and the foot bears its family's badge. -->
<script lang="ts" module>
  import { INK } from './palette.ts';
  import { rays } from './shapes.ts';

  const RAYS = rays(14, 170);

  const LOOKS = {
    hazard: { band: INK.red, ground: '#f9d9c8' },
    remedy: { band: INK.green, ground: '#d3e8c6' },
    safety: { band: INK.navy, ground: '#fbe39b' },
  };

  /** In letters. A longer line is squeezed to the band's width. */
  const ROOM = { alone: 8, paired: 10 };
</script>

<script lang="ts">
  import {
    isDistance,
    isHazard,
    isRemedy,
    isSafety,
  } from '../../../../shared/games/mille-bornes/cards.ts';
  import Blank from '../../../cards/Blank.svelte';
  import { getRightOfWay } from '../house.ts';
  import { familiesOf, nameOf, roleOf } from '../words/cards.ts';
  import DistanceFace from './DistanceFace.svelte';
  import Emblem from './Emblem.svelte';
  import { FRENCH_NAMES } from './french.ts';
  import { linesOf } from './lines.ts';
  import Subject from './Subject.svelte';

  const { card }: { card: string } = $props();
  const rightOfWay = getRightOfWay();
</script>

<Blank>
  {#if isDistance(card)}
    <DistanceFace {card} />
  {:else if isHazard(card) || isRemedy(card) || isSafety(card)}
    {const { band, ground } = $derived(LOOKS[roleOf(card)])}
    {const lines = $derived(linesOf(nameOf(card), ROOM.alone))}
    {const families = $derived(familiesOf(card, rightOfWay()))}
    <rect x="10" y="10" width="230" height="330" rx="11" fill={band} />
    <svg x="15" y="102" width="220" height="202" viewBox="-110 -101 220 202">
      <rect x="-110" y="-101" width="220" height="202" fill={ground} />
      <path d={RAYS} fill="#fff" opacity="0.5" />
      <Subject {card} />
    </svg>
    {#each lines as line, row (line)}
      <text
        class={['name', { alone: lines.length === 1 }]}
        x="125"
        y={lines.length === 1 ? 73 : 51 + row * 40}
        textLength={line.length > (lines.length === 1 ? ROOM.alone : ROOM.paired) ? 214 : null}
        lengthAdjust="spacingAndGlyphs"
      >
        {line}
      </text>
    {/each}
    <text class="french" lang="fr" x="125" y="328">{FRENCH_NAMES[card]}</text>
    {#each [families[0], families.at(-1)] as family, side (side)}
      <g transform="translate({36 + side * 178} 314) scale(0.36)" color={INK.navy}>
        <circle r="72" fill={INK.cream} stroke={band} stroke-width="10" />
        {#if family}<Emblem {family} />{/if}
      </g>
    {/each}
  {/if}
</Blank>

<style>
  text {
    fill: #fffaeb;
    text-anchor: middle;
  }

  .name {
    font: 800 43px var(--text-font);
  }

  .alone {
    font-size: 49px;
  }

  .french {
    font: 600 19px var(--display-font);
  }
</style>
