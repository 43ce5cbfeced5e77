<script lang="ts">
  import courts from 'virtual:court-cards';
  import { rankOf, suitOf, type Card } from '../../shared/cards.ts';
  import { rankIndex } from '../words/cards.ts';
  import Blank from './Blank.svelte';
  import { PIPS, SUIT_OUTLINES } from './suits.ts';

  /** The courts that leave room for their pip on the left. */
  const PIP_ON_LEFT = ['KC', 'KD', 'KH', 'KS', 'QH', 'JS'];

  const { card }: { card: Card } = $props();

  const rank = $derived(rankOf(card));
  const outline = $derived(SUIT_OUTLINES[suitOf(card)]);
  const court = $derived(courts[card]);
</script>

{#snippet pip(x: number, y: number, size: number, upsideDown = false)}
  <path d={outline} transform="translate({x} {y}) scale({size / (upsideDown ? -100 : 100)})" />
{/snippet}

<Blank>
  <g style:fill="var(--suit-{suitOf(card)})">
    {#if court}
      <rect class="frame" x="60" y="42" width="130" height="266" rx="5" />
      <image href={court} x="60" y="42" width="130" height="266" preserveAspectRatio="none" />
    {:else if rank === 'A'}
      <circle class="halo" cx="125" cy="175" r="74" />
      {@render pip(125, 175, 98)}
    {/if}

    {#each PIPS[rank] ?? [] as [across, down], index (index)}
      {@render pip(125 + across * 37, 175 + down * 102, 50, down > 0)}
    {/each}

    {#each [0, 180] as turn (turn)}
      <g transform="rotate({turn} 125 175)">
        <text x="33" y="66" textLength={rank === '10' ? 54 : null} lengthAdjust="spacingAndGlyphs">
          {rankIndex(rank)}
        </text>
        {@render pip(33, 100, 43)}
        {#if court}{@render pip(PIP_ON_LEFT.includes(card) ? 79 : 171, 65, 29)}{/if}
      </g>
    {/each}
  </g>
</Blank>

<style>
  text {
    font: 700 72px var(--display-font);
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }

  .frame,
  .halo {
    fill: none;
    stroke: #c9a552;
    stroke-width: 2.5;
  }
</style>
