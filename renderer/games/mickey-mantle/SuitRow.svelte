<!-- @component One suit's pile, with a place for its ace at each end that can take one. -->
<script lang="ts">
  import { cardOf, isCard, RANKS, rankOf, type Card, type Suit } from '../../../shared/cards.ts';
  import { seatOfTurn } from '../../../shared/games/mickey-mantle/turns.ts';
  import type { View } from '../../../shared/games/mickey-mantle/types.ts';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import SuitMark from '../../cards/SuitMark.svelte';
  import { spoken, rankIndex } from '../../words/cards.ts';
  import { pileText } from './words/table.ts';

  interface Props {
    suit: Suit;
    view: View;
    legalMoves: readonly string[];
  }

  const { suit, view, legalMoves }: Props = $props();

  const { cards, open } = $derived(view.piles[suit]);
  const latest = $derived(view.history.findLast(isCard));

  const places = $derived.by(() => {
    const ace = cardOf('A', suit);
    const isLow = cards.includes(ace) ? cards[0] === ace : cards.includes(cardOf('2', suit));
    const row = RANKS.slice(1).map((rank) => cardOf(rank, suit));
    if (view.house.aces === 'low') return [ace, ...row];
    return isLow ? [ace, ...row, null] : [null, ...row, ace];
  });

  const playedBy = (card: Card) => `seat-${seatOfTurn(view.history.indexOf(card), view)}`;
</script>

<div class="row" role="img" aria-label={spoken(pileText(suit, view))}>
  {#each places as card, place (place)}
    {#if card && cards.includes(card)}
      {const seat = $derived(playedBy(card))}
      <div class={{ latest: card === latest }} data-card={card} data-from={seat} data-to={seat}>
        <PlayingCard {card} />
      </div>
    {:else if card && open.includes(card)}
      <div class={['open', { yours: legalMoves.includes(card) }]}>
        {rankIndex(rankOf(card))}<SuitMark {suit} />
      </div>
    {:else}
      <div class={{ later: card }}></div>
    {/if}
  {/each}
</div>

<style>
  .row {
    display: grid;
    grid-auto-columns: var(--card-width);
    grid-auto-flow: column;
    gap: calc(var(--card-width) * 0.06);
    height: calc(var(--card-width) * 1.4);
  }

  .row > div {
    border-radius: calc(var(--card-width) * 0.075);
  }

  /* Each card is drawn once, however its row changes. */
  .row :global(.card) {
    will-change: transform;
  }

  .latest {
    box-shadow: 0 0 0 calc(var(--card-width) * 0.06) var(--brass);
  }

  .later {
    background: rgb(0 0 0 / 0.09);
  }

  .open {
    display: grid;
    grid-template-columns: 1.2em;
    place-content: center;
    border: 2px dashed #a9cdb5;
    background: #0d452d;
    color: #cde6d5;
    font-size: calc(var(--card-width) * 0.36 * var(--text-scale));
    font-weight: 750;
    line-height: 1.15;
    text-align: center;
  }

  .yours {
    border: 2px solid var(--brass);
    color: var(--brass-bright);
  }
</style>
