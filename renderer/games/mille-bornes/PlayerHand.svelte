<!-- @component The player's cards, and every way of playing or discarding one. -->
<script lang="ts">
  import { tick } from 'svelte';

  import { discardOf, mustDiscard, playOf } from '../../../shared/games/mille-bornes/moves.ts';
  import { at } from '../../../shared/games/mille-bornes/table.ts';
  import type { Seat, View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { makeMove } from '../../app/actions.ts';
  import { clearRefusal, showRefusal } from '../../app/refusal.svelte.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { focusCard, restFocus } from '../../cards/focus.ts';
  import Hand from '../../cards/Hand.svelte';
  import { playOnPlace, playsOf } from './aim.ts';
  import AimBar from './AimBar.svelte';
  import Face from './art/Face.svelte';
  import DiscardBar from './DiscardBar.svelte';
  import type { Discarding } from './discarding.svelte.ts';
  import type { Piece } from './layout.ts';
  import OtherHand from './OtherHand.svelte';
  import { nameOf } from './words/cards.ts';
  import { refusalText } from './words/refusals.ts';

  interface Props {
    view: View;
    seat: Seat;
    pieces: Piece[];
    legalMoves: readonly string[];
    hinted: string | null;
    named: readonly string[];
    discarding: Discarding;
    /** The hazard that waits for its car. */
    aiming: Piece | null;
    selection: number[];
    /** Told which of several like cards is about to leave. */
    onchoose: (piece: Piece) => void;
  }

  let {
    view,
    seat,
    pieces,
    legalMoves,
    hinted,
    named,
    discarding,
    aiming,
    selection = $bindable(),
    onchoose,
  }: Props = $props();

  let bar = $state<DiscardBar>();

  const placeOf = (piece: Piece) => pieces.findIndex(({ id }) => id === piece.id);
  const canDiscard = ({ card }: Piece) => legalMoves.includes(discardOf(card));

  const cards = $derived(
    pieces.map((piece, place) => {
      const { card } = piece;
      const fits = playsOf(card, view, legalMoves).length > 0;
      const isHinted = hinted === discardOf(card) || playsOf(card, view, [hinted ?? '']).length > 0;
      const isDrawn = at(view.hands, seat).hasDrawn && place === pieces.length - 1;
      const isFirstOfKind = pieces.find((other) => other.card === card) === piece;

      return {
        ...piece,
        label: t('mille-bornes.held', { card: nameOf(card), drawn: isDrawn, playable: fits }),
        playable: fits && !discarding.isChoosing,
        selected: selection.includes(place) || discarding.proposed?.id === piece.id || undefined,
        hinted: isFirstOfKind && isHinted,
        named: isFirstOfKind && named.includes(card),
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
    const plays = playsOf(piece.card, view, legalMoves);
    if (plays.length > 1) return aim(piece);
    if (aiming) selection = [];
    onchoose(piece);
    // A card that does not fit gets its reason, and the offer to be rid of it.
    if (canDiscard(piece) && plays.length === 0) discarding.propose(piece);
    return makeMove(plays[0] ?? playOf(piece.card, view.phase));
  }

  function aim(piece: Piece): boolean {
    clearRefusal();
    selection = [placeOf(piece)];
    void tick().then(focusCard);
    return true;
  }

  function stopAiming(): void {
    selection = [];
    clearRefusal();
    focusCard();
    voice.announce(t('mille-bornes.aim.off'));
  }

  export async function drop(piece: Piece, place: string): Promise<boolean> {
    if (place === 'discard') return discard(piece);
    const move = playOnPlace(piece.card, place, view);
    if (typeof move === 'string') {
      onchoose(piece);
      return makeMove(move);
    }
    // Out of turn, asking brings the reason why not.
    if (legalMoves.length === 0) return makeMove(playOf(piece.card, view.phase));
    showRefusal(refusalText(move));
    return false;
  }

  async function proposeDiscard(piece: Piece): Promise<void> {
    // Out of turn, asking brings the reason why not.
    if (!canDiscard(piece)) return void discard(piece);
    if (aiming) selection = [];
    discarding.propose(piece);
    await tick();
    bar?.focus();
  }

  function onkey(event: KeyboardEvent, piece: Piece): void {
    if (event.key === 'Delete' || event.key === 'Backspace') {
      if (!event.repeat) void proposeDiscard(piece);
    } else if (event.key === ' ') {
      const place = placeOf(piece);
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

<div class="south" data-anchor="seat-{seat}">
  {#if at(view.hands, seat).cards === null}
    <OtherHand {seat} {view} {pieces} spread={1.07} />
  {:else}
    <Hand {cards} turn={view} from="deck" onpick={pick} ondrop={drop} {onkey}>
      {#snippet face(piece)}
        {const isLeaving = $derived(
          discarding.proposed?.id === piece.id ||
            (piece.hinted && hinted === discardOf(piece.card)),
        )}
        <span class="held" data-tip={piece.card}>
          <Face card={piece.card} />
          {#if isLeaving || discarding.isChoosing}<span class="leaving">
              {t('mille-bornes.discard')}
            </span>{/if}
        </span>
      {/snippet}
    </Hand>
  {/if}
  {#if aiming}
    <AimBar card={aiming.card} oncancel={stopAiming} />
  {:else}
    <DiscardBar bind:this={bar} {discarding} onconfirm={discard} onkeep={keep} />
  {/if}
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
