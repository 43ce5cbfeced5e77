<!-- @component The score sheet, between one deal of a match and the next. -->
<script lang="ts">
  import type { View } from '../../../shared/games/mickey-mantle/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { makeMove } from '../../app/actions.ts';
  import Outcome from '../../ui/Outcome.svelte';
  import Summary from './Summary.svelte';
  import { who } from './words/table.ts';

  const { view, legalMoves }: { view: View; legalMoves: readonly string[] } = $props();

  const canDeal = $derived(legalMoves.includes('next'));
  const deal = $derived(view.match?.deal ?? 1);
</script>

<Outcome
  label={t('mickey-mantle.deal-end')}
  headline={t('mickey-mantle.event.deal-ended', { ...who(view.winner ?? 0, view), deal })}
  look="plain"
  takesFocus={canDeal}
>
  <Summary {view} />
  {#snippet actions()}
    {#if canDeal}
      <button class="button primary" onclick={() => makeMove('next')}>
        {t('mickey-mantle.move.next')}
      </button>
    {/if}
  {/snippet}
</Outcome>
