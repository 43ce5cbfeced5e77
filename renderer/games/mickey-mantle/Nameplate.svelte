<script lang="ts">
  import type { View } from '../../../shared/games/mickey-mantle/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { seatName } from './words/table.ts';

  const { seat, view }: { seat: number; view: View } = $props();

  const seats = $derived(view.counts.length);
  const lastMove = $derived(
    view.history.findLast((_, turn) => (view.first + turn) % seats === seat),
  );
</script>

<p class={{ active: view.toAct === seat }}>
  {#if view.toAct === seat}<span class="pointer">
      <span class="for-readers">{t('common.to-play')}</span>
    </span>{/if}
  <strong>{seatName(seat, view)}</strong>
  {t('card.count', { count: view.counts[seat] ?? 0 })}
  {#if lastMove === 'skip'}<span class="skipped">{t('mickey-mantle.skipped')}</span>{/if}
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
    font-size: min(1rem, 3cqh);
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

  .skipped {
    padding-left: 0.5em;
    border-left: 1px solid;
    font-size: 0.85em;
  }
</style>
