<!-- @component The draw pile and the discard pile, each of them a button. -->
<script lang="ts">
  import { mustDiscard, parseMove } from '../../../shared/games/mille-bornes/moves.ts';
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import { makeMove } from '../../app/actions.ts';
  import { keepFocus } from '../../cards/focus.ts';
  import Rich from '../../ui/Rich.svelte';
  import Back from './art/Back.svelte';
  import Face from './art/Face.svelte';
  import type { Piece } from './layout.ts';
  import Stack from './Stack.svelte';
  import { discardPileText, drawPileText } from './words/table.ts';

  interface Props {
    view: View;
    discards: Piece[];
    legalMoves: readonly string[];
    hinted: string | null;
    /** Whether the next card picked from the hand will be discarded. */
    discarding: boolean;
    ondiscard: () => void;
  }

  const { view, discards, legalMoves, hinted, discarding, ondiscard }: Props = $props();
</script>

<button
  class={{ due: legalMoves.includes('draw'), hinted: hinted === 'draw' }}
  onmousedown={keepFocus}
  onclick={() => makeMove('draw')}
>
  <span class="for-readers">{drawPileText(view)}</span>
  <span class={['pile', { thick: view.drawCount > 1 }]} data-anchor="deck" data-tip={view.nextDraw}>
    {#if view.nextDraw}
      <Face card={view.nextDraw} />
    {:else if view.drawCount > 0}
      <Back />
    {:else}
      <Stack pieces={[]} />
    {/if}
  </span>
  <span class="name" aria-hidden="true">
    <Rich words={phrase('mille-bornes.pile-count', { count: view.drawCount })} />
  </span>
</button>

<button
  class={{
    due: mustDiscard(legalMoves) || discarding,
    hinted: parseMove(hinted)?.verb === 'discard',
  }}
  aria-pressed={discarding}
  data-drop="discard"
  onmousedown={keepFocus}
  onclick={ondiscard}
>
  <span class="for-readers">{discardPileText(view)}</span>
  <span class="pile"><Stack pieces={discards} /></span>
  <span class="name" aria-hidden="true">{t('mille-bornes.discard')}</span>
</button>

<style>
  button {
    --card-width: var(--common-width);
    display: grid;
    align-content: space-evenly;
    justify-items: center;
    border-radius: calc(var(--u) * 1.6);
  }

  button:hover,
  button:global([data-hovered]) {
    background: var(--glow);
  }

  button:global([data-hovered]) {
    outline: calc(var(--u) * 0.4) solid var(--poster-ink);
  }

  .hinted:not(:focus-visible) {
    outline: calc(var(--u) * 0.45) dashed var(--hint-edge);
  }

  .pile {
    border-radius: calc(var(--card-width) * 0.075);
  }

  .thick {
    box-shadow:
      calc(var(--u) * 0.3) calc(var(--u) * 0.25) 0 #d9cfb4,
      calc(var(--u) * 0.6) calc(var(--u) * 0.5) 0 #a89c7e;
  }

  .name {
    min-width: var(--card-width);
    padding-inline: 0.5em;
    border: 1px solid var(--outline);
    border-radius: 1em;
    background: var(--panel);
    font-weight: 750;
    line-height: 1.2;
    white-space: nowrap;
  }

  .name :global(b) {
    font-family: var(--display-font);
  }

  .due {
    background: var(--glow);
  }

  .due .name {
    background: var(--poster-ink);
    color: light-dark(#fffaeb, #16264a);
  }
</style>
