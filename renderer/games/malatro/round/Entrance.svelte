<!-- @component A boss or a legendary joker as it arrives. It takes no input, and is gone by itself. -->
<script lang="ts">
  import type { Description } from '../../../../shared/games/malatro/pieces.ts';
  import type { Event, View } from '../../../../shared/games/malatro/types.ts';
  import { say } from '../../../../shared/words/index.ts';
  import { tempo } from '../../../app/motion.ts';
  import Medal from '../art/Medal.svelte';
  import RuleText from '../art/RuleText.svelte';

  const { view, fresh }: { view: View; fresh: readonly Event[] } = $props();

  let arrival = $state.raw<{ piece: Description; look: 'boss' | 'legend' } | null>(null);
  let owned: readonly string[] | null = null;

  $effect(() => {
    const boss = fresh.find((event) => event.type === 'dealt')?.blind?.boss;
    const legend = view.jokers.find(
      ({ id, rarity }) => rarity === 'legendary' && owned?.includes(id) === false,
    );
    owned = view.jokers.map(({ id }) => id);
    if (tempo() === 0 || fresh.length === 0) return;
    arrival = legend
      ? { piece: legend, look: 'legend' }
      : boss
        ? { piece: boss, look: 'boss' }
        : null;
  });
</script>

{#key arrival}
  {#if arrival}
    {const { piece, look } = $derived(arrival)}
    <div class={look} aria-hidden="true" onanimationend={() => (arrival = null)}>
      <span><Medal art={piece.art} /></span>
      <p><strong>{say(piece.name)}</strong><RuleText text={piece.text} /></p>
    </div>
  {/if}
{/key}

<style>
  div {
    position: absolute;
    inset: 32% 0 auto;
    z-index: 46;
    display: flex;
    gap: calc(var(--unit) * 3);
    align-items: center;
    justify-content: center;
    padding: calc(var(--unit) * 2);
    border-block: 2px solid var(--brass-bright);
    background: #470f24;
    font-size: 1.2em;
    pointer-events: none;
    animation: sweep calc(var(--steady) * 7) var(--ease);
  }

  .legend {
    background: repeating-conic-gradient(at 30% 50%, #3b1668 0 6deg, #260c47 0 12deg);
  }

  span {
    flex: none;
    width: calc(var(--unit) * 14);
  }

  p {
    max-width: 55%;
  }

  strong {
    display: block;
    color: var(--brass-bright);
    font: 800 1.7em var(--display-font);
  }

  @keyframes sweep {
    0%,
    100% {
      opacity: 0;
      transform: scaleY(0.2);
    }

    12%,
    85% {
      opacity: 1;
      transform: none;
    }
  }
</style>
