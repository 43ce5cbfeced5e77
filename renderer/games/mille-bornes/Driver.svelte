<!-- @component One seat of a car at a larger table: a face, a name and a hand. -->
<script lang="ts">
  import type { Seat, View } from '../../../shared/games/mille-bornes/types.ts';
  import Face from '../../ui/Face.svelte';
  import type { Piece } from './layout.ts';
  import Name from './Name.svelte';
  import OtherHand from './OtherHand.svelte';
  import TurnMark from './TurnMark.svelte';
  import { seatName } from './words/names.ts';

  interface Props {
    seat: Seat;
    view: View;
    /** Null for the hand that lies at the bottom of the screen. */
    pieces: Piece[] | null;
    hasTurn: boolean;
    /** Whether the cards lie under the name. */
    isStacked: boolean;
  }

  const { seat, view, pieces, hasTurn, isStacked }: Props = $props();

  const isShown = $derived(Boolean(view.hands[seat]?.cards));
</script>

<li class={{ turn: hasTurn, stacked: isStacked, shown: isShown && pieces }}>
  <div class="who">
    {#if hasTurn}<TurnMark />{/if}
    <span class="face"><Face {seat} /></span>
    <Name name={seatName(view, seat)} />
  </div>
  {#if pieces}
    <div class="cards" data-anchor="seat-{seat}">
      <OtherHand {seat} {view} {pieces} from="deck" spread={0.36} />
    </div>
  {/if}
</li>

<style>
  li {
    --card-width: calc(var(--u) * 3.6);
    --fan-align: end;
    display: grid;
    grid-template-columns: minmax(0, 1fr) calc(var(--card-width) * 3.2);
    align-items: center;
    min-height: calc(var(--u) * 5.5);
    padding-inline: calc(var(--u) * 0.7);
    border-radius: var(--u);
    background: var(--well);
    font-weight: 750;
    line-height: 1.15;
  }

  .shown {
    --card-width: calc(var(--u) * 6.3);
    grid-template-columns: minmax(0, 1fr) calc(var(--card-width) * 7.2);
  }

  .stacked {
    --fan-align: start;
    grid-template-columns: minmax(0, 1fr);
    padding-inline: calc(var(--u) * 0.4);
  }

  .turn {
    background: light-dark(#16264a, #0a1330);
    color: #fffaeb;
  }

  .who {
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-width: 0;
  }

  .face {
    display: flex;
    font-size: calc(var(--u) * 4.8);
  }

  .stacked .face {
    font-size: calc(var(--u) * 3.6);
  }

  .face:not(:has(:global(svg))) {
    display: none;
  }
</style>
