<!-- @component At a table for two, the rival's cards and the last thing that they did. -->
<script lang="ts">
  import type { Seat, View } from '../../../shared/games/mille-bornes/types.ts';
  import type { Piece } from './layout.ts';
  import OtherHand from './OtherHand.svelte';
  import { eventText } from './words/events.ts';

  const { seat, view, pieces }: { seat: Seat; view: View; pieces: Piece[] } = $props();

  const last = $derived(view.history.findLast((action) => action.seat === seat));
  const [lastMove] = $derived((last && eventText(last, view))?.split('\n') ?? []);
</script>

<div class={{ shown: view.hands[seat]?.cards }} data-anchor="seat-{seat}">
  <OtherHand {seat} {view} {pieces} from="deck" spread={0.45} />
  <p>{lastMove}</p>
</div>

<style>
  div[data-anchor] {
    --card-width: calc(var(--u) * 7.4);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    width: calc(var(--base) * 13);
    padding-inline: var(--u);
    border-radius: calc(var(--u) * 1.6);
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--outline);
  }

  div.shown {
    --card-width: calc(var(--u) * 8.8);
    width: calc(var(--u) * 65);
  }

  p {
    align-content: center;
    height: 2lh;
    overflow: clip;
    font-weight: 750;
    line-height: 1.1;
    text-align: center;
  }

  .shown p {
    height: 1lh;
  }
</style>
