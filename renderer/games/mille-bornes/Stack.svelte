<!-- @component A squared pile, or its empty place. -->
<script lang="ts">
  import Face from './art/Face.svelte';
  import Signal from './art/Signal.svelte';
  import type { Piece } from './layout.ts';

  interface Props {
    pieces: readonly Piece[];
    /** What the empty place says, or the road sign that it shows. */
    blank?: string;
    sign?: 'roll' | 'end-of-limit';
  }

  const { pieces, blank = '', sign }: Props = $props();

  /** The top card, and the one that shows while the top card is still in the air. */
  const DRAWN_CARDS = 2;
</script>

<span class="stack" data-tip={pieces.at(-1)?.card}>
  {#if pieces.length < DRAWN_CARDS}<span class="blank">
      {pieces.length === 0 ? blank : ''}
      {#if sign && pieces.length === 0}<svg viewBox="-70 -70 140 140">
          <Signal shows={sign} />
        </svg>{/if}
    </span>{/if}
  {#each pieces as { id, card, seat }, place (id)}
    <span data-card={id} data-from="seat-{seat}">
      {#if place >= pieces.length - DRAWN_CARDS}<Face {card} />{/if}
    </span>
  {/each}
</span>

<style>
  .stack {
    display: grid;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
  }

  .stack > span {
    grid-area: 1 / 1;
  }

  /* Each card is drawn once, whatever changes around it. */
  .stack :global(.card) {
    will-change: transform;
  }

  .blank svg {
    width: 80%;
    opacity: 0.22;
  }

  .blank {
    display: grid;
    place-items: center;
    border: 1px dashed var(--outline);
    border-radius: calc(var(--card-width) * 0.075);
    background: var(--well);
    color: var(--faint);
    font: 650 calc(var(--card-width) * 0.32 * var(--text-scale)) var(--display-font);
  }
</style>
