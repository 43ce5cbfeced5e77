<script lang="ts">
  import type { Card } from '../../../shared/games/mille-bornes/cards.ts';
  import { carsNamedFor, discardOf, formatMove } from '../../../shared/games/mille-bornes/moves.ts';
  import { at, carOf, carsAt, seatAfter } from '../../../shared/games/mille-bornes/table.ts';
  import type { MilleBornes } from '../../../shared/games/mille-bornes/types.ts';
  import type { CarNumber } from '../../../shared/games/mille-bornes/notation.ts';
  import { makeMove } from '../../app/actions.ts';
  import { trailing } from '../../app/trailing.svelte.ts';
  import { restFocus } from '../../cards/focus.ts';
  import Travel from '../../cards/Travel.svelte';
  import type { BoardProps } from '../contract.ts';
  import { dropNameOf, playsOf, spotOf } from './aim.ts';
  import Area from './Area.svelte';
  import CommonPiles from './CommonPiles.svelte';
  import { Discarding } from './discarding.svelte.ts';
  import Discards from './Discards.svelte';
  import { setRightOfWay } from './house.ts';
  import { Tracker } from './layout.ts';
  import MatchSign from './MatchSign.svelte';
  import Pit from './Pit.svelte';
  import PlayerHand from './PlayerHand.svelte';
  import Question from './Question.svelte';
  import RivalHand from './RivalHand.svelte';
  import Road from './Road.svelte';
  import { isClosingTurn, isHandOver, Vantage } from './seats.ts';
  import Target from './Target.svelte';
  import Tooltip from './Tooltip.svelte';
  import { moveName } from './words/index.ts';

  let {
    view,
    phase,
    legalMoves,
    hinted,
    named,
    selection = $bindable([]),
  }: BoardProps<MilleBornes> = $props();

  const tracker = new Tracker();
  const vantage = new Vantage();
  const discarding = new Discarding();
  setRightOfWay(() => view.rightOfWay);

  let hand: PlayerHand | undefined;
  let pointedAt = $state<Card | null>(null);

  const { hands, tableaux, discards } = $derived(tracker.layOut(view));
  const { near, travelled } = $derived(vantage.follow(view));
  const far = $derived(seatAfter(view, near));
  const isForTwo = $derived(view.players === 2);
  const turn = $derived.by(() => {
    if (isHandOver(view)) return null;
    // The turn is the player's until Done.
    return phase === 'waiting' && isClosingTurn(view) ? near : view.toAct;
  });
  const told = $derived.by(trailing(() => view));

  /** The selected hazard, while it could go on more than one car. */
  const aiming = $derived.by(() => {
    const piece = at(hands, near).find((_, place) => selection.includes(place));
    return piece && carsNamedFor(piece.card, legalMoves).length > 1 ? piece : null;
  });
  const aimedSpots = $derived.by(() => {
    const card = aiming?.card ?? pointedAt;
    return card ? playsOf(card, view, legalMoves).map((move) => spotOf(move, view)) : [];
  });
  const hintedSpot = $derived(spotOf(hinted, view));

  const marksOn = (car: CarNumber) => ({
    hinted: hintedSpot?.car === car ? hintedSpot.zone : undefined,
    aimed: aimedSpots.find((spot) => spot?.car === car)?.zone,
  });

  $effect.pre(() => {
    void view;
    discarding.cancel();
  });

  function hit(car: CarNumber): void {
    if (aiming) void hand?.drop(aiming, dropNameOf(car));
  }

  function chooseDiscard(): void {
    const move = discardOf(at(hands, near)[0]?.card ?? 'roll');
    // When no discard is allowed, asking for one brings the reason.
    if (!legalMoves.includes(move)) return void makeMove(move);
    if (aiming) selection = [];
    discarding.toggle();
    restFocus();
  }
</script>

<Travel watch={travelled}>
  <div class={['poster', { larger: !isForTwo }]}>
    {#if isForTwo}
      <div class="top">
        <Road view={told} lanes={[near, far]} />
        <RivalHand seat={far} {view} pieces={at(hands, far)} />
      </div>
      {#each [far, near] as seat, row (seat)}
        <div class="area" style:grid-row={2 + row}>
          <Area
            {seat}
            {view}
            isOwn={seat === near}
            hasTurn={turn === seat}
            tableau={at(tableaux, seat)}
            {...marksOn(seat)}
          />
        </div>
      {/each}
    {:else}
      <div class="top">
        <Road view={told} lanes={carsAt(told)} onaim={aiming ? hit : undefined} />
      </div>
      <div class="pits">
        {#each tableaux as tableau, number (number)}
          <Pit {number} {view} {near} {turn} {tableau} {hands} {...marksOn(number)}>
            {#if aiming && number !== carOf(view, near)}
              {const move = $derived(formatMove({ verb: 'play', card: aiming.card, on: number }))}
              <Target label={moveName(move, view)} onclick={() => hit(number)} />
            {/if}
          </Pit>
        {/each}
      </div>
    {/if}

    {#if legalMoves.length > 0 && (view.phase.name === 'coup' || view.phase.name === 'extension')}
      <Question {view} phase={view.phase} {legalMoves} {hinted} />
    {/if}

    <div class="common">
      <CommonPiles
        {view}
        {discards}
        {legalMoves}
        {hinted}
        discarding={discarding.isChoosing}
        ondiscard={chooseDiscard}
      />
    </div>

    <div class="hand">
      <PlayerHand
        bind:this={hand}
        {view}
        seat={near}
        pieces={at(hands, near)}
        {legalMoves}
        {hinted}
        {named}
        {discarding}
        {aiming}
        bind:selection
        onchoose={(piece) => tracker.choose(piece)}
      />
      <div class="corner">
        <Discards {view} />
        <MatchSign view={told} />
      </div>
    </div>

    <Tooltip
      watch={view}
      muted={discarding.isChoosing || discarding.proposed !== null || aiming !== null}
      onaim={(card) => (pointedAt = card)}
    />
  </div>
</Travel>

<style>
  .poster {
    /* The table is laid out in these units, at least 150 across and 100 down. */
    --u: min(1cqh, 100cqw / 150);
    --spare: min(100cqw - var(--u) * 150, var(--u) * 62);
    --plate-width: max(var(--u) * 18.5, 6.4rem);
    --corner-width: calc(var(--base) * 10.6);
    --pile-width: calc(var(--u) * 12.2);
    --common-width: calc(var(--u) * 11.6);
    --poster-ink: light-dark(#16264a, #f6ecd0);
    --faint: light-dark(#5d5540, #b4bfe0);
    --panel: light-dark(#fffaeb, #22335f);
    --well: light-dark(#f5ebd0, #1a284d);
    --outline: light-dark(#bba97a, #56669c);
    --glow: light-dark(#ffdf8a, #3d4a7c);
    --hint-edge: light-dark(#067c86, #4fe0e8);
    display: grid;
    grid-template:
      minmax(0, calc(var(--u) * 46)) auto auto auto /
      minmax(0, 1fr) max(var(--u) * 15.5, 5.4em);
    gap: calc(var(--u) * 1.1);
    align-content: center;
    width: calc(var(--u) * 150 + var(--spare));
    height: 100%;
    margin-inline: auto;
    padding: calc(var(--u) * 1.2) calc(var(--u) * 1.4) 0;
    color: var(--poster-ink);
    /* Larger text takes its room from the sky, and never from the cards. */
    font-size: 0.92rem;
  }

  :global([data-high-contrast]) .poster {
    --poster-ink: var(--ink);
    --faint: var(--ink);
    --outline: var(--ink);
    --panel: var(--paper);
    --well: var(--paper-sunk);
  }

  .top {
    display: grid;
    grid-area: 1 / 1 / 2 / 3;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: calc(var(--u) * 1.1);
  }

  .area {
    display: grid;
    grid-column: 1;
  }

  .common {
    display: grid;
    grid-area: 2 / 2 / 4 / 3;
    grid-template-rows: subgrid;
  }

  .hand {
    display: grid;
    grid-area: 4 / 1 / 5 / 3;
    grid-template-columns: minmax(0, 1fr) var(--corner-width);
    column-gap: var(--u);
  }

  .corner {
    display: grid;
    gap: var(--u);
    align-content: start;
  }

  /* The cars stand side by side, and the common piles move up beside the road. */
  .larger {
    --common-width: calc(var(--u) * 9.4);
    grid-template: minmax(0, calc(var(--u) * 46)) auto auto / minmax(0, 1fr) auto;
  }

  .larger .top {
    grid-area: 1 / 1;
    grid-template-columns: minmax(0, 1fr);
  }

  .larger .common {
    grid-area: 1 / 2;
    grid-template: minmax(0, 1fr) / repeat(2, max(var(--u) * 13, 5.2em));
  }

  .pits {
    display: grid;
    grid-area: 2 / 1 / 3 / 3;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: calc(var(--u) * 1.1);
  }

  .larger .hand {
    grid-row: 3;
  }
</style>
