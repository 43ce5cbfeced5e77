<!-- @component Cards that are only looked at, overlapping as much as they must to fit. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    cards: readonly Item[];
    face: Snippet<[Item]>;
    /** Gives each card an id, so that it travels. See Travel. */
    idOf?: (card: Item, place: number) => string;
    from?: string;
    /** How much of each card shows when there is room, as a share of its width. */
    spread?: number;
    /** The angle between neighbours, in degrees, for cards held in a hand. */
    splay?: number;
  }

  const { label, cards, face, idOf, from, spread = 0.34, splay = 0 }: Props = $props();
</script>

<div class="fan" role="img" aria-label={label} style:--spread={spread}>
  {#each cards as card, place (idOf?.(card, place) ?? place)}
    {const angle = $derived((place - (cards.length - 1) / 2) * splay)}
    <span class="strip">
      <span class="traveller" data-card={idOf?.(card, place)} data-from={from}>
        <span class="face" style:rotate="{angle}deg" style:translate="0 {angle ** 2 / 30}%">
          {@render face(card)}
        </span>
      </span>
    </span>
  {/each}
</div>

<style>
  .fan {
    display: flex;
    justify-content: var(--fan-align, center);
    min-width: 0;
    height: calc(var(--card-width) * 1.4);
    /* A layer of its own: its many cards are slow to draw again when a neighbour changes. */
    will-change: transform;
  }

  .strip {
    flex: 0 1 calc(var(--card-width) * var(--spread));
    min-width: 0;
  }

  .strip:last-child {
    flex: 0 0 var(--card-width);
  }

  .traveller {
    position: relative;
    display: block;
    width: var(--card-width);
  }

  .face {
    display: block;
  }
</style>
