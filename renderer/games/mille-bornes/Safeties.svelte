<!-- @component A car's safeties. Those won by a coup fourré lie crosswise. -->
<script lang="ts">
  import { SAFETIES } from '../../../shared/games/mille-bornes/cards.ts';
  import Face from './art/Face.svelte';
  import Subject from './art/Subject.svelte';
  import type { Piece } from './layout.ts';

  const { pieces }: { pieces: readonly Piece[] } = $props();

  /** In card widths. */
  const span = $derived(pieces.reduce((sum, { coup }) => sum + (coup ? 1.45 : 1.05), 0));
</script>

<div class={['safeties', { empty: pieces.length === 0 }]} style:--span={span || 1}>
  {#each pieces as { id, card, seat, coup } (id)}
    <span class={['place', { coup }]}>
      <span class="traveller" data-card={id} data-from="seat-{seat}" data-tip={card}>
        <span class="face"><Face {card} /></span>
      </span>
    </span>
  {:else}
    {#each SAFETIES as card (card)}
      <svg viewBox="-112 -112 224 224"><Subject {card} /></svg>
    {/each}
  {/each}
</div>

<style>
  .safeties {
    display: flex;
    align-items: center;
    justify-content: center;
    height: calc(var(--safety-width) * 1.4);
    border-radius: var(--u);
  }

  .empty {
    border: 1px dashed var(--outline);
    background: var(--well);
  }

  svg {
    width: 22%;
    max-height: 60%;
    opacity: 0.22;
  }

  /* The cards shrink to make room for each other, and overlap once names would get too small. */
  .place {
    --card-width: min(max(var(--u) * 9, var(--safety-room) / var(--span)), var(--safety-width));
    --width: var(--card-width);
    flex: 0 1 calc(var(--width) + var(--card-width) * 0.05);
    min-width: 0;
  }

  .place:last-child {
    flex: 0 0 var(--width);
  }

  .coup {
    --width: calc(var(--card-width) * 1.4);
  }

  .traveller {
    position: relative;
    display: grid;
    justify-content: center;
    width: var(--width);
  }

  .coup .face {
    rotate: -90deg;
  }
</style>
