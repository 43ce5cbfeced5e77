<!-- @component The draw pile, which opens the deck view. With cheats its top card shows. -->
<script lang="ts">
  import type { View } from '../../../shared/games/malatro/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import Rich from '../../ui/Rich.svelte';
  import CardFace from './art/CardFace.svelte';
  import DeckView from './DeckView.svelte';

  const { view }: { view: View } = $props();

  let isOpen = $state(false);
</script>

<button
  aria-haspopup="dialog"
  title={t('malatro.deck.note')}
  data-anchor="deck"
  onclick={() => (isOpen = true)}
>
  <CardFace face={view.pile?.[0] ?? null} run={view.run} />
  <span class="count plaque">
    <Rich words={phrase('malatro.deck.button', { count: view.pileCount })} />
  </span>
</button>

{#if isOpen}<DeckView {view} onclose={() => (isOpen = false)} />{/if}

<style>
  button {
    --card-width: calc(var(--unit) * 13.4);
    position: relative;
    margin-right: 0.3em;
    border-radius: calc(var(--card-width) * 0.075);
    box-shadow:
      0.15em 0.15em 0 #cfc3a8,
      0.3em 0.3em 0 #968a72;
  }

  .count {
    position: absolute;
    bottom: -0.8em;
    left: 50%;
    padding: 0.15em 0.6em;
    white-space: nowrap;
    translate: -50%;
  }

  button:hover .count {
    border-color: var(--brass);
  }

  .count :global(b) {
    font-family: var(--display-font);
  }
</style>
