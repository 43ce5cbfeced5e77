<!-- @component What is left to draw, suit by suit. Only cheats and reviews know its order. -->
<script lang="ts">
  import { rankOf, SUIT_NAMES, suitOf } from '../../../shared/cards.ts';
  import type { Face } from '../../../shared/games/malatro/pieces.ts';
  import type { View } from '../../../shared/games/malatro/types.ts';
  import { spoken } from '../../app/voice.svelte.ts';
  import Fan from '../../cards/Fan.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { counted } from '../../words/common.ts';
  import CardFace from './art/CardFace.svelte';
  import Effect from './art/Effect.svelte';
  import { RANK_ORDER, SUIT_ORDER } from './sorting.ts';
  import { faceLabel } from './words/names.ts';

  const ROW_LENGTH = 26;

  const { view, onclose }: { view: View; onclose: () => void } = $props();

  const { unseen, pile, pileCount, run } = $derived(view);
  const faceDown = $derived(unseen.length - pileCount);
  const finishes = $derived(
    Object.values(run?.enhancements ?? {}).filter(({ id }) =>
      view.deck.some(({ enhancement }) => enhancement === id),
    ),
  );
</script>

{#snippet fan(name: string, cards: readonly Face[])}
  <Fan
    label={spoken(`${name}: ${cards.map(faceLabel).join(', ') || 'none'}`)}
    {cards}
    spread={1.06}
  >
    {#snippet face(card)}<CardFace face={card} {run} />{/snippet}
  </Fan>
{/snippet}

<Dialog title="Deck: {pileCount} of {counted(view.deck.length, 'card')}" width={56} {onclose}>
  {#if pile}
    <div class="rows">
      <h3 class="eyebrow">In the order of drawing</h3>
      {#each { length: Math.ceil(pile.length / ROW_LENGTH) }, row (row)}
        {const first = $derived(row * ROW_LENGTH)}
        {@render fan(`From card ${first + 1}`, pile.slice(first, first + ROW_LENGTH))}
      {/each}
    </div>
  {/if}

  <div class="rows suits">
    {#each SUIT_ORDER as suit (suit)}
      {const cards = $derived(unseen.filter(({ card }) => suitOf(card) === suit))}
      <p><b>{cards.length}</b> {SUIT_NAMES[suit]}</p>
      {@render fan(SUIT_NAMES[suit], cards)}
    {/each}
  </div>

  <dl aria-label="Cards left of each rank">
    {#each RANK_ORDER as rank (rank)}
      <div>
        <dt>{rank}</dt>
        <dd>×{unseen.filter(({ card }) => rankOf(card) === rank).length}</dd>
      </div>
    {/each}
  </dl>

  {#if faceDown > 0}
    <p class="caption">The list includes the {counted(faceDown, 'face-down card')} in your hand.</p>
  {/if}
  {#if finishes.length > 0}
    <ul>
      {#each finishes as { id, name, text } (id)}<li><b>{name}:</b> <Effect {text} /></li>{/each}
    </ul>
  {/if}
</Dialog>

<style>
  .rows {
    --card-width: 3.3rem;
    --fan-align: start;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    align-items: center;
  }

  .suits {
    grid-template-columns: 7rem minmax(0, 1fr);
  }

  .suits b,
  dt {
    font: 700 1.2rem var(--display-font);
  }

  dl {
    display: flex;
    justify-content: space-between;
  }

  dl div {
    display: flex;
    gap: 0.15em;
    align-items: baseline;
  }

  dd {
    color: var(--ink-soft);
    font-family: var(--display-font);
  }
</style>
