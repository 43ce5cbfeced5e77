<!-- @component The score sheet, between one hand and the next. -->
<script lang="ts">
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { makeMove } from '../../app/actions.ts';
  import Outcome from '../../ui/Outcome.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import { handEnding } from './words/events.ts';

  const { view, legalMoves }: { view: View; legalMoves: readonly string[] } = $props();
  const canDeal = $derived(legalMoves.includes('next'));
</script>

<Outcome
  label={t('mille-bornes.hand-end')}
  headline={handEnding(view.completedBy, view)}
  look="plain"
  takesFocus={canDeal}
>
  <ScoreSheet {view} isBrief />
  {#snippet actions()}
    {#if canDeal}
      <button class="button primary" onclick={() => makeMove('next')}>
        {t('mille-bornes.deal-hand', { hand: view.handNumber + 1 })}
      </button>
    {/if}
  {/snippet}
</Outcome>
