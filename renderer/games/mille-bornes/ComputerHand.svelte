<script lang="ts">
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import Fan from '../../cards/Fan.svelte';
  import Back from './art/Back.svelte';
  import Face from './art/Face.svelte';
  import type { Piece } from './layout.ts';
  import { farSeat } from './seats.ts';
  import { computerHandText } from './words/table.ts';

  const { view, pieces }: { view: View; pieces: Piece[] } = $props();

  const { cards: shown, count, hasDrawn } = $derived(view.hands[farSeat(view)]);
  const cards = $derived(
    shown ? pieces : Array.from({ length: count + Number(hasDrawn) }, () => null),
  );
</script>

<div class={{ shown }} data-anchor="seat-{farSeat(view)}">
  <Fan
    label={computerHandText(view)}
    {cards}
    idOf={(piece, place) => piece?.id ?? `back-${view.handNumber}-${place}`}
    from="deck"
    spread={shown ? 1.03 : 0.3}
  >
    {#snippet face(piece: Piece | null)}
      {#if piece}<div data-tip={piece.card}><Face card={piece.card} /></div>{:else}<Back />{/if}
    {/snippet}
  </Fan>
</div>

<style>
  div[data-anchor] {
    --card-width: calc(var(--u) * 6.4);
    --fan-align: start;
    width: calc(var(--u) * 18);
  }

  div.shown {
    --card-width: calc(var(--u) * 9.4);
    width: calc(var(--u) * 68);
  }
</style>
