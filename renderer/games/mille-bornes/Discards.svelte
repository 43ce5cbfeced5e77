<!-- @component Opens the discards, with how many of each card have not been seen. -->
<script lang="ts">
  import { CARDS } from '../../../shared/games/mille-bornes/cards.ts';
  import { cardCounts } from '../../../shared/games/mille-bornes/table.ts';
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import { unseenCounts } from '../../../shared/games/mille-bornes/unseen.ts';
  import { t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import { keepFocus } from '../../cards/focus.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Rich from '../../ui/Rich.svelte';
  import Face from './art/Face.svelte';
  import { nameOf } from './words/cards.ts';

  const { view }: { view: View } = $props();

  let isOpen = $state(false);
</script>

<button
  class="button"
  aria-haspopup="dialog"
  onmousedown={keepFocus}
  onclick={() => (isOpen = true)}
>
  {t('mille-bornes.discards.open')}
</button>

{#if isOpen}
  {const unseen = $derived(unseenCounts(view))}
  <Dialog title={t('mille-bornes.discards.title')} width={58} onclose={() => (isOpen = false)}>
    <section>
      <h3 class="eyebrow">{t('mille-bornes.discards.unseen')}</h3>
      <ul>
        {#each CARDS as card (card)}
          <li class={{ gone: unseen[card] === 0 }}>
            <Face {card} />
            <Rich
              words={phrase('mille-bornes.discards.count', {
                card: nameOf(card),
                left: unseen[card],
                all: cardCounts(view)[card],
              })}
            />
          </li>
        {/each}
      </ul>
    </section>
    <section>
      <h3 class="eyebrow">{t('mille-bornes.discards.pile', { count: view.discards.length })}</h3>
      <ol>
        {#each view.discards.toReversed() as card, place (place)}
          <li><Face {card} /><span class="for-readers">{nameOf(card)}</span></li>
        {/each}
      </ol>
    </section>
  </Dialog>
{/if}

<style>
  button {
    padding: 0.15em 0;
    border-color: var(--outline);
    background: var(--panel);
  }

  section {
    font-size: 0.92rem;
  }

  ul,
  ol {
    --card-width: calc(var(--base) * 4.4);
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 0.3rem;
    margin-top: 0.3rem;
  }

  li {
    position: relative;
    text-align: center;
  }

  li :global(.card) {
    margin-inline: auto;
  }

  .gone :global(.card) {
    opacity: 0.35;
  }
</style>
