<!-- @component A hand that is only looked at: its backs, or its faces where they are shown. -->
<script lang="ts">
  import { at } from '../../../shared/games/mille-bornes/table.ts';
  import type { Seat, View } from '../../../shared/games/mille-bornes/types.ts';
  import Fan from '../../cards/Fan.svelte';
  import Back from './art/Back.svelte';
  import Face from './art/Face.svelte';
  import type { Piece } from './layout.ts';
  import { handText } from './words/table.ts';

  interface Props {
    seat: Seat;
    view: View;
    pieces: Piece[];
    from?: string;
    /** How much of each back shows. */
    spread: number;
  }

  const { seat, view, pieces, from, spread }: Props = $props();

  const { cards: shown, count, hasDrawn } = $derived(at(view.hands, seat));
  const cards = $derived(
    shown ? pieces : Array.from({ length: count + Number(hasDrawn) }, () => null),
  );
</script>

<Fan
  label={handText(view, seat)}
  {cards}
  idOf={(piece, place) => piece?.id ?? `back-${view.handNumber}-${seat}-${place}`}
  {from}
  spread={shown ? 1.03 : spread}
>
  {#snippet face(piece: Piece | null)}
    {#if piece}<div data-tip={piece.card}><Face card={piece.card} /></div>{:else}<Back />{/if}
  {/snippet}
</Fan>
