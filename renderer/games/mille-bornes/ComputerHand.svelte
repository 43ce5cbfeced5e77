<!-- @component The computer's cards, and the last thing that it did. -->
<script lang="ts">
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import Fan from '../../cards/Fan.svelte';
  import Back from './art/Back.svelte';
  import Face from './art/Face.svelte';
  import type { Piece } from './layout.ts';
  import { farSeat } from './seats.ts';
  import { eventText } from './words/events.ts';
  import { computerHandText } from './words/table.ts';

  const { view, pieces }: { view: View; pieces: Piece[] } = $props();

  const { cards: shown, count, hasDrawn } = $derived(view.hands[farSeat(view)]);
  const cards = $derived(
    shown ? pieces : Array.from({ length: count + Number(hasDrawn) }, () => null),
  );
  const last = $derived(view.history.findLast(({ seat }) => seat === farSeat(view)));
  const [deed] = $derived((last && eventText(last, view))?.split('\n') ?? []);
</script>

<div class={{ shown }} data-anchor="seat-{farSeat(view)}">
  <Fan
    label={computerHandText(view)}
    {cards}
    idOf={(piece, place) => piece?.id ?? `back-${view.handNumber}-${place}`}
    from="deck"
    spread={shown ? 1.03 : 0.45}
  >
    {#snippet face(piece: Piece | null)}
      {#if piece}<div data-tip={piece.card}><Face card={piece.card} /></div>{:else}<Back />{/if}
    {/snippet}
  </Fan>
  <p>{deed}</p>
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
    font-weight: 750;
    line-height: 1.1;
    text-align: center;
  }

  .shown p {
    height: 1lh;
  }
</style>
