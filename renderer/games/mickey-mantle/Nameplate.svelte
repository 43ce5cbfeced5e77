<script lang="ts">
  import { cardLabel, isCard } from '../../../shared/cards.ts';
  import type { View } from '../../../shared/games/mickey-mantle/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { seatName } from './words/table.ts';

  const { seat, view }: { seat: number; view: View } = $props();

  const seats = $derived(view.counts.length);
  // A card stays until the seat's next turn. A skip goes as soon as anyone has moved again.
  const turn = $derived(
    view.history.findLastIndex((_, one) => (view.first + one) % seats === seat),
  );
  const lastMove = $derived(view.toAct === seat ? undefined : view.history[turn]);
</script>

<p class={{ active: view.toAct === seat }}>
  {#if view.toAct === seat}<span class="pointer">
      <span class="for-readers">{t('common.to-play')}</span>
    </span>{/if}
  <strong>{seatName(seat, view)}</strong>
  {t('card.count', { count: view.counts[seat] ?? 0 })}
  {#if lastMove === 'skip' && turn === view.history.length - 1}
    <span class="last">{t('mickey-mantle.skipped')}</span>
  {:else if isCard(lastMove) && seat !== view.seat}
    <span class="last">
      <span class="for-readers">{t('mickey-mantle.last-played')}</span><Sentence
        text={cardLabel(lastMove)}
      />
    </span>
  {/if}
</p>

<style>
  p {
    position: relative;
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-self: center;
    padding: 0.1em 0.8em;
    border: 1px solid #b08d45;
    border-radius: 1em;
    background: #0a2a1c;

    white-space: nowrap;
  }

  strong {
    font: 700 1.1em var(--display-font);
  }

  .active {
    background: var(--brass);
    box-shadow: 0 0 1em rgb(247 220 150 / 0.55);
    color: var(--brass-ink);
  }

  .pointer {
    width: 0.65em;
    height: 0.75em;
    background: currentcolor;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }

  .last {
    padding-left: 0.5em;
    border-left: 1px solid;
  }
</style>
