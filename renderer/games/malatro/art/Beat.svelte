<!-- @component Makes a card or joker jump when a step of the scoring is its own, and says what it gave. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Step } from '../../../../shared/games/malatro/pieces.ts';
  import { EASE, tempo } from '../../../app/motion.ts';
  import { gainsOf } from '../words/names.ts';

  const JUMP = ['none', 'scale(1.16) rotate(-5deg)', 'scale(1.05) rotate(3deg)', 'none'];

  interface Props {
    step: Step | null;
    /** Where the gain is shown. A card that only sets off a joker shows none. */
    side: 'above' | 'below' | 'none';
    children: Snippet;
  }

  const { step, side, children }: Props = $props();

  function jump(element: HTMLElement): void {
    if (step) element.animate({ transform: JUMP }, { duration: 320 * tempo(), easing: EASE });
  }
</script>

<span class="beat">
  <span class="jumper" {@attach jump}>{@render children()}</span>
  {#if step && side !== 'none'}
    {#key step}
      <span class={['gains', side]} aria-hidden="true">
        {#each gainsOf(step) as { kind, text } (kind)}<b class={kind}>{text}</b>{/each}
      </span>
    {/key}
  {/if}
</span>

<style>
  .beat,
  .jumper {
    position: relative;
    display: block;
  }

  .gains {
    position: absolute;
    left: 50%;
    z-index: 42;
    display: flex;
    gap: 0.2em;
    font: 800 calc(var(--type-unit) * 3.6) var(--display-font);
    white-space: nowrap;
    translate: -50%;
    animation: pop var(--quick) var(--ease);
  }

  .above {
    bottom: 101%;
  }

  .below {
    top: 101%;
  }

  b {
    padding: 0.05em 0.4em;
    border: 0.08em solid #fff;
    border-radius: 0.35em;
    background: var(--plum);
    color: #fff;
    rotate: -4deg;
  }

  .chips {
    background: var(--chips);
  }

  .mult,
  .times {
    background: var(--mult);
  }

  .times {
    border-color: var(--money);
    font-size: 1.2em;
  }

  .money {
    background: var(--money);
    color: var(--brass-ink);
  }

  @keyframes pop {
    from {
      transform: scale(0.4);
    }
  }
</style>
