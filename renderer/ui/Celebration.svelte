<script lang="ts">
  import { SUITS } from '../../shared/cards.ts';
  import { tempo } from '../app/motion.ts';
  import { voice } from '../app/voice.svelte.ts';
  import SuitMark from '../cards/SuitMark.svelte';

  const LENGTH_MS = 1700;
  const COLOURS = ['#f7dc96', '#ff6b6b', '#fffcf3', '#e3b85f', '#6fd3ff'];
  /** Turning by the golden angle spreads any number of pieces evenly. */
  const GOLDEN_ANGLE = 2.39996;

  const pieces = Array.from({ length: 36 }, (_, index) => {
    const reach = 16 + index * 1.2;
    return {
      suit: SUITS[index % SUITS.length] ?? 'S',
      colour: COLOURS[index % COLOURS.length],
      x: `${Math.cos(index * GOLDEN_ANGLE) * reach}vmin`,
      y: `${Math.sin(index * GOLDEN_ANGLE) * reach * 0.7}vmin`,
      spin: `${(index % 7) * 90 - 270}deg`,
    };
  });

  $effect(() => {
    if (!voice.cheer) return;
    const timer = setTimeout(() => (voice.cheer = null), LENGTH_MS * tempo());
    return () => clearTimeout(timer);
  });
</script>

{#if voice.cheer && tempo() > 0}
  {#key voice.cheer.id}
    <div class="celebration" style:--length="{LENGTH_MS * tempo()}ms" aria-hidden="true">
      {#each pieces as { suit, colour, x, y, spin }, index (index)}
        <span style:color={colour} style:--x={x} style:--y={y} style:--spin={spin}>
          <SuitMark {suit} />
        </span>
      {/each}
      {#if voice.cheer.text}<strong>{voice.cheer.text}</strong>{/if}
    </div>
  {/key}
{/if}

<style>
  .celebration {
    position: absolute;
    inset: 0;
    z-index: 60;
    display: grid;
    place-items: center;
    overflow: clip;
    pointer-events: none;
  }

  .celebration > * {
    grid-area: 1 / 1;
  }

  span {
    width: 3.6vmin;
    animation: burst var(--length) ease-out forwards;
  }

  strong {
    z-index: 1;
    padding: 0.15em 0.7em;
    border: 0.08em solid var(--brass);
    border-radius: 0.3em;
    background: var(--wood);
    color: var(--brass-bright);
    font: 750 7vmin var(--display-font);
    animation: flourish var(--length) var(--ease) forwards;
  }

  @keyframes burst {
    0% {
      transform: scale(0.2);
    }
    45% {
      opacity: 1;
      transform: translate(var(--x), var(--y)) rotate(calc(var(--spin) / 2));
    }
    100% {
      opacity: 0;
      transform: translate(var(--x), calc(var(--y) + 14vmin)) rotate(var(--spin));
    }
  }

  @keyframes flourish {
    0% {
      opacity: 0;
      transform: scale(0.5) rotate(-8deg);
    }
    18%,
    80% {
      opacity: 1;
      transform: rotate(-3deg);
    }
    100% {
      opacity: 0;
      transform: scale(1.1) rotate(-3deg);
    }
  }
</style>
