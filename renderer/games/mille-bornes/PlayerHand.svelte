<!-- @component The player's cards, and every way of playing or discarding one. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { pileFor } from '../../../shared/games/mille-bornes/cards.ts';
  import { discardOf, mustDiscard, playOf } from '../../../shared/games/mille-bornes/moves.ts';
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { makeMove } from '../../app/actions.ts';
  import { showRefusal } from '../../app/refusal.svelte.ts';
  import { focusCard, restFocus } from '../../cards/focus.ts';
  import Hand from '../../cards/Hand.svelte';
  import Face from './art/Face.svelte';
  import DiscardBar from './DiscardBar.svelte';
  import type { Discarding } from './discarding.svelte.ts';
  import type { Piece } from './layout.ts';
  import { nearSeat } from './seats.ts';
  import { nameOf } from './words/cards.ts';
  import { refusalText } from './words/refusals.ts';

  interface Props {
    view: View;
    pieces: Piece[];
    legalMoves: readonly string[];
    hinted: string | null;
    discarding: Discarding;
    selection: number[];
    /** Told which of several like cards is about to leave. */
    onchoose: (piece: Piece) => void;
  }

  let {
    view,
    pieces,
    legalMoves,
    hinted,
    discarding,
    selection = $bindable(),
    onchoose,
  }: Props = $props();

  let bar: DiscardBar | undefined;

  const canDiscard = ({ card }: Piece) => legalMoves.includes(discardOf(card));

  const cards = $derived(
    pieces.map((piece, place) => {
      const { card } = piece;
      const fits = legalMoves.includes(playOf(card, view.phase));
      const isDrawn = view.hands[nearSeat(view)].hasDrawn && place === pieces.length - 1;
      const isFirstOfKind = pieces.find((other) => other.card === card) === piece;

      return {
        ...piece,
        label: t('mille-bornes.held', { card: nameOf(card), drawn: isDrawn, playable: fits }),
        playable: fits && !discarding.isChoosing,
        selected: selection.includes(place) || discarding.proposed?.id === piece.id || undefined,
        hinted:
          isFirstOfKind && (hinted === playOf(card, view.phase) || hinted === discardOf(card)),
        apart: isDrawn,
      };
    }),
  );

  function discard(piece: Piece): Promise<boolean> {
    onchoose(piece);
    return makeMove(discardOf(piece.card));
  }

  async function pick(piece: Piece): Promise<boolean> {
    if (discarding.isChoosing || mustDiscard(legalMoves)) return discard(piece);
    discarding.cancel();
    onchoose(piece);
    const move = playOf(piece.card, view.phase);
    // A card that does not fit gets its reason, and the offer to be rid of it.
    if (canDiscard(piece) && !legalMoves.includes(move)) discarding.propose(piece);
    return makeMove(move);
  }

  async function drop(piece: Piece, pile: string): Promise<boolean> {
    if (pile === 'discard') return discard(piece);
    const { card } = piece;
    if (pile !== pileFor(card) && legalMoves.length > 0) {
      showRefusal(refusalText({ code: 'wrong-pile', card, pile: pileFor(card) }));
      return false;
    }
    onchoose(piece);
    return makeMove(playOf(card, view.phase));
  }

  async function proposeDiscard(piece: Piece): Promise<void> {
    // Out of turn, asking brings the reason why not.
    if (!canDiscard(piece)) return void discard(piece);
    discarding.propose(piece);
    await tick();
    bar?.focus();
  }

  function onkey(event: KeyboardEvent, piece: Piece): void {
    if (event.key === 'Delete' || event.key === 'Backspace') {
      if (!event.repeat) void proposeDiscard(piece);
    } else if (event.key === ' ') {
      const place = pieces.findIndex(({ id }) => id === piece.id);
      selection = selection.includes(place) ? [] : [place];
    } else {
      return;
    }
    event.preventDefault();
  }

  function keep(): void {
    if (discarding.proposed) focusCard();
    else restFocus();
    discarding.cancel();
  }
</script>

<div class="south" data-anchor="seat-{nearSeat(view)}">
  <Hand {cards} turn={view} from="deck" onpick={pick} ondrop={drop} {onkey}>
    {#snippet face(piece)}
      {const isLeaving = $derived(
        discarding.proposed?.id === piece.id || (piece.hinted && hinted === discardOf(piece.card)),
      )}
      <span class="held" data-tip={piece.card}>
        <Face card={piece.card} />
        {#if isLeaving || discarding.isChoosing}<span class="leaving">
            {t('mille-bornes.discard')}
          </span>{/if}
      </span>
    {/snippet}
  </Hand>
  <DiscardBar bind:this={bar} {discarding} onconfirm={discard} onkeep={keep} />
</div>

<style>
  .south {
    --card-width: min(
      var(--u) * 15.2,
      (var(--u) * 146 + var(--spare) - var(--corner-width)) / 7.75
    );
    --brass: light-dark(#e09a10, #f2bd42);
    --brass-bright: var(--poster-ink);
    --hint: light-dark(#1cc3cf, #4fe0e8);
    display: grid;
    grid-template: auto max(var(--u) * 4.8, 1.75em) / minmax(0, 1fr);
    padding-top: calc(var(--u) * 3);
    align-content: end;
  }

  .held {
    position: relative;
    display: block;
  }

  .leaving {
    position: absolute;
    inset: auto 0 0;
    border-radius: 0 0 0.5em 0.5em;
    background: #14141c;
    color: #fff;
    font-weight: 800;
    line-height: 1.25;
    text-align: center;
  }
</style>
