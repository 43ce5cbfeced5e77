<script lang="ts">
  import { pileFor, type Card } from '../../../shared/games/mille-bornes/cards.ts';
  import { discardOf, parseMove, playOf } from '../../../shared/games/mille-bornes/moves.ts';
  import type { MilleBornes } from '../../../shared/games/mille-bornes/types.ts';
  import { makeMove } from '../../app/actions.ts';
  import { trailing } from '../../app/trailing.svelte.ts';
  import { restFocus } from '../../cards/focus.ts';
  import Travel from '../../cards/Travel.svelte';
  import type { BoardProps } from '../room.ts';
  import Area from './Area.svelte';
  import CommonPiles from './CommonPiles.svelte';
  import ComputerHand from './ComputerHand.svelte';
  import { Discarding } from './discarding.svelte.ts';
  import Discards from './Discards.svelte';
  import { Tracker } from './layout.ts';
  import MatchSign from './MatchSign.svelte';
  import PlayerHand from './PlayerHand.svelte';
  import Question from './Question.svelte';
  import Road from './Road.svelte';
  import { seatsFromViewer } from './seats.ts';
  import Tooltip from './Tooltip.svelte';

  let {
    view,
    phase,
    legalMoves,
    hinted,
    selection = $bindable([]),
  }: BoardProps<MilleBornes> = $props();

  const tracker = new Tracker();
  const discarding = new Discarding();

  let aimed = $state<Card | null>(null);

  const { hands, tableaux, discards } = $derived(tracker.layOut(view));
  const [near, far] = $derived(seatsFromViewer(view));
  // The turn is the player's until Done.
  const turn = $derived(phase === 'waiting' ? near : view.toAct);
  const told = $derived.by(trailing(() => view));
  const aimedPile = $derived(
    aimed && legalMoves.includes(playOf(aimed, view.phase)) ? pileFor(aimed) : null,
  );
  const hintedPile = $derived.by(() => {
    const move = parseMove(hinted);
    return move?.verb === 'play' ? pileFor(move.card) : null;
  });

  $effect.pre(() => {
    void view;
    discarding.cancel();
  });

  function chooseDiscard(): void {
    const move = discardOf(hands[near][0]?.card ?? 'roll');
    // When no discard is allowed, asking for one brings the reason.
    if (!legalMoves.includes(move)) return void makeMove(move);
    discarding.toggle();
    restFocus();
  }
</script>

<Travel watch={view}>
  <div class="poster">
    <div class="top">
      <Road view={told} />
      <ComputerHand {view} pieces={hands[far]} />
    </div>

    {#each [far, near] as seat, row (seat)}
      <div class="area" style:grid-row={2 + row}>
        <Area
          {seat}
          {view}
          hasTurn={turn === seat}
          tableau={tableaux[seat]}
          {hintedPile}
          {aimedPile}
        />
      </div>
    {/each}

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
        {view}
        pieces={hands[near]}
        {legalMoves}
        {hinted}
        {discarding}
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
      muted={discarding.isChoosing || discarding.proposed !== null}
      onaim={(card) => (aimed = card)}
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
</style>
