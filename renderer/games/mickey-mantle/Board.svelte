<script lang="ts">
  import { SUITS } from '../../../shared/cards.ts';
  import type { MickeyMantle } from '../../../shared/games/mickey-mantle/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { makeMove } from '../../app/actions.ts';
  import { trailing } from '../../app/trailing.svelte.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { keepFocus } from '../../cards/focus.ts';
  import Hand from '../../cards/Hand.svelte';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import Travel from '../../cards/Travel.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { cardName } from '../../words/cards.ts';
  import { paragraph } from '../../words/common.ts';
  import type { BoardProps } from '../contract.ts';
  import ComputerHand from './ComputerHand.svelte';
  import Inferences from './Inferences.svelte';
  import Nameplate from './Nameplate.svelte';
  import PassButton from './PassButton.svelte';
  import { isCrowded, nearSeat, seatsFromViewer } from './seats.ts';
  import Standings from './Standings.svelte';
  import SuitRow from './SuitRow.svelte';
  import { inferenceText } from './words/table.ts';

  const { view, phase, legalMoves, hinted, named }: BoardProps<MickeyMantle> = $props();

  const told = $derived.by(trailing(() => view));
  const near = $derived(nearSeat(view));
  const opponents = $derived(seatsFromViewer(view).slice(1));

  const cards = $derived(
    (view.hands[near] ?? []).map((card) => {
      const playable = legalMoves.includes(card);
      const label = playable ? t('card.playable', { card: cardName(card) }) : cardName(card);
      return { id: card, label, playable, hinted: card === hinted, named: named.includes(card) };
    }),
  );

  let wantsSkips = $state(false);
  const isOver = $derived(phase === 'over' || view.winner !== null);
  const showsSkips = $derived(wantsSkips && !isOver);
  const crowded = $derived(isCrowded(view));
  const hasPasses = $derived(view.house.passes > 0);
  const showsSkipsAtSeats = $derived(showsSkips && !crowded && !hasPasses);
  const mayPass = $derived(legalMoves.includes('pass'));
  const showsPass = $derived(
    hasPasses && view.seat !== null && !isOver && (phase !== 'review' || mayPass),
  );

  function toggleSkips(): void {
    wantsSkips = !wantsSkips;
    if (showsSkips)
      voice.announce(paragraph(...opponents.map((seat) => inferenceText(seat, view))));
  }

  const play = ({ id }: { id: string }) => makeMove(id);
</script>

<Travel watch={view}>
  <div class={['felt lamplit', { crowded, match: view.match }]}>
    <div class="opponents">
      {#each opponents as seat (seat)}
        <div class="seat">
          <div class={['held', { veiled: showsSkipsAtSeats }]}>
            <ComputerHand {seat} {view} />
            {#if showsSkipsAtSeats}<p><Sentence text={inferenceText(seat, view)} /></p>{/if}
          </div>
          <Nameplate {seat} view={told} isStacked={crowded} />
        </div>
      {/each}
    </div>

    <div class="middle">
      <div
        class={['piles', { veiled: showsSkips && !showsSkipsAtSeats }]}
        role="group"
        aria-label={t('mickey-mantle.piles')}
        data-anchor="deck"
        data-drop="piles"
      >
        {#each SUITS as suit (suit)}<SuitRow {suit} {view} {legalMoves} />{/each}
        {#if showsSkips && !showsSkipsAtSeats}<Inferences seats={opponents} {view} />{/if}
      </div>
      {#if told.match}<Standings view={told} match={told.match} />{/if}
    </div>

    <div class="south">
      {#if view.seat === null}
        <ComputerHand seat={near} {view} />
      {:else}
        <div data-anchor="seat-{near}">
          <Hand {cards} turn={view} from="deck" onpick={play} ondrop={play}>
            {#snippet face({ id })}<PlayingCard card={id} />{/snippet}
          </Hand>
        </div>
      {/if}
      <div class="edge">
        {#if showsPass}
          <PassButton
            left={view.passesLeft[near] ?? 0}
            isLegal={mayPass}
            isHinted={hinted === 'pass'}
          />
        {/if}
        <Nameplate seat={near} view={told} />
        {#if !isOver}
          <button
            class="button small skips"
            aria-pressed={showsSkips}
            onmousedown={keepFocus}
            onclick={toggleSkips}
          >
            {t(hasPasses ? 'mickey-mantle.skips-and-passes' : 'mickey-mantle.skips')}
          </button>
        {/if}
      </div>
    </div>
  </div>
</Travel>

<style>
  .felt {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    height: 100%;
    padding: 1.4cqh 1.6cqw 1cqh;
  }

  .opponents {
    --card-width: min(6.6cqw, 8.2cqh);
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 2cqw;
  }

  .crowded .opponents {
    --card-width: min(5.4cqw, 7cqh);
    gap: 1cqw;
  }

  .seat,
  .south {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6cqh;
  }

  .held,
  .piles {
    position: relative;
  }

  .veiled > :global(div) {
    visibility: hidden;
  }

  .held p {
    position: absolute;
    inset: 0;
    align-content: center;
    font-size: 0.92rem;
    line-height: 1.25;
    text-align: center;
  }

  .edge {
    display: grid;
    grid-template-columns: 1fr minmax(0, auto) 1fr;
    gap: 0.5rem;
  }

  .edge > :global(p) {
    grid-column: 2;
  }

  .edge > :global(button) {
    justify-self: start;
    padding-block: 0;
    border-radius: 1em;
    background: #0a2a1c;
  }

  .edge > .skips {
    justify-self: end;
  }

  .edge > .skips[aria-pressed='true'] {
    background: var(--brass);
    color: var(--brass-ink);
  }

  .middle {
    display: flex;
    gap: 1cqw;
    align-items: center;
    justify-content: center;
  }

  .crowded .piles {
    --tallest: 8cqh;
  }

  .match .piles {
    --widest: 5.2cqw;
  }

  .piles {
    --card-width: min(var(--widest, 6.3cqw), var(--tallest, 8.3cqh));
    display: grid;
    gap: 0.6cqh;
    padding: 1cqh;
    border: 1px solid rgb(227 184 95 / 0.55);
    border-radius: 1.8cqh;
    background: rgb(0 0 0 / 0.1);
  }

  .piles:global([data-hovered]) {
    border-color: var(--brass-bright);
    background: rgb(255 255 255 / 0.08);
  }

  .south {
    --card-width: min(12cqw, 13.4cqh);
    padding-top: 2.6cqh;
  }
</style>
