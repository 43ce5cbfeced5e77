<script lang="ts">
  import type { View } from '../../../shared/games/mickey-mantle/types.ts';
  import CardBack from '../../cards/CardBack.svelte';
  import Fan from '../../cards/Fan.svelte';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import { spoken } from '../../words/cards.ts';
  import { handText } from './words/table.ts';

  const { seat, view }: { seat: number; view: View } = $props();

  const shown = $derived(view.hands[seat]);
  const cards = $derived(shown ?? Array.from({ length: view.counts[seat] ?? 0 }, () => null));
</script>

<div data-anchor="seat-{seat}">
  <Fan
    label={spoken(handText(seat, view))}
    {cards}
    idOf={(card, place) => card ?? `back-${seat}-${place}`}
    from="deck"
    spread={shown ? 0.5 : 0.22}
    splay={shown ? 0 : Math.min(4, 30 / cards.length)}
  >
    {#snippet face(card)}
      {#if card}<PlayingCard {card} />{:else}<CardBack />{/if}
    {/snippet}
  </Fan>
</div>
