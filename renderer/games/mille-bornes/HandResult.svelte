<!-- @component The score sheet, between one hand and the next. -->
<script lang="ts">
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { makeMove } from '../../app/actions.ts';
  import { takeFocus } from './focus.ts';
  import ScoreSheet from './ScoreSheet.svelte';
  import { handEnding } from './words/events.ts';

  const { view, canDeal }: { view: View; canDeal: boolean } = $props();
</script>

<section
  class="paper"
  aria-label={t('mille-bornes.hand-end')}
  tabindex="-1"
  data-overlay
  {@attach canDeal && takeFocus}
>
  <h2>{handEnding(view.completedBy, view)}</h2>
  <ScoreSheet {view} />
  {#if canDeal}
    <button class="button primary arriving" onclick={() => makeMove('next')}>
      {t('mille-bornes.deal-hand', { hand: view.handNumber + 1 })}
    </button>
  {/if}
</section>

<style>
  section {
    position: absolute;
    inset: auto 0 3cqh;
    z-index: 50;
    display: grid;
    gap: 1.4cqh;
    justify-items: center;
    width: min(29rem, 80cqw);
    margin-inline: auto;
    padding: 2cqh 1.3rem;
    border: calc(var(--u) * 0.5) solid #c4262c;
    box-shadow: var(--shadow-panel);
    font-size: 1rem;
    animation: arrive var(--steady) var(--ease) var(--steady) backwards;
  }

  h2 {
    font-size: min(1.6rem, 4.6cqh);
  }
</style>
