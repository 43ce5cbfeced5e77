<script lang="ts">
  import { makeMove } from '../../../renderer/app/actions.ts';
  import Hand from '../../../renderer/cards/Hand.svelte';
  import PlayingCard from '../../../renderer/cards/PlayingCard.svelte';
  import type { BoardProps } from '../../../renderer/games/contract.ts';
  import { cardName } from '../../../renderer/words/cards.ts';
  import type { FiveTricks } from './types.ts';

  const { view, legalMoves, hinted }: BoardProps<FiveTricks> = $props();

  const cards = $derived(
    view.hand.map((id) => {
      const playable = legalMoves.includes(id);
      return { id, label: cardName(id), playable, hinted: id === hinted };
    }),
  );
  const trick = $derived(view.led ? [view.led] : view.played.slice(-2));
</script>

<div class="board">
  <div class="trick">
    {#each trick as card (card)}
      <div role="img" aria-label={cardName(card)}><PlayingCard {card} /></div>
    {/each}
  </div>
  <Hand {cards} turn={view.played.length} onpick={({ id }) => makeMove(id)}>
    {#snippet face({ id })}<PlayingCard card={id} />{/snippet}
  </Hand>
</div>

<style>
  .board {
    --card-width: 6rem;
    display: grid;
    grid-template-rows: 1fr auto;
    height: 100%;
    padding: 1rem;
  }

  .trick {
    display: grid;
    grid-template-columns: repeat(2, var(--card-width));
    gap: 1rem;
    place-content: center;
  }
</style>
