<script lang="ts">
  import courts from 'virtual:court-cards';
  import { rankOf, suitOf, type Card } from '../../shared/cards.ts';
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

<span class="ranked" data-rank={rank} style:color="var(--suit-{suitOf(card)})" aria-hidden="true">
  <Blank>
    <g fill="currentColor">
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
          {@render pip(33, 100, 43)}
          {#if court}{@render pip(PIP_ON_LEFT.includes(card) ? 79 : 171, 65, 29)}{/if}
        </g>
      {/each}
    </g>
  </Blank>
</span>

<style>
  .ranked {
    position: relative;
    display: block;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    font: 700 calc(var(--card-width) * 0.288) / 1 var(--display-font);
    contain: size layout;
  }

  /* Not SVG text, which is laid out and drawn afresh whenever the card starts to move. */
  .ranked::before,
  .ranked::after {
    content: attr(data-rank);
    position: absolute;
    z-index: 1;
    width: 2em;
    text-align: center;
  }

  .ranked::before {
    top: 0.06em;
    left: calc(13.2% - 1em);
  }

  .ranked::after {
    right: calc(13.2% - 1em);
    bottom: 0.06em;
    rotate: 180deg;
  }

  [data-rank='10']::before,
  [data-rank='10']::after {
    scale: 0.63 1;
  }

  .frame,
  .halo {
    fill: none;
    stroke: #c9a552;
    stroke-width: 2.5;
  }
</style>
