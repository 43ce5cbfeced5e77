<!-- @component How far the analysis has come, and the mistakes it has found. -->
<script lang="ts">
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import { request } from '../../app/connection.svelte.ts';
  import Rich from '../../ui/Rich.svelte';
  import SidePanel from '../table/SidePanel.svelte';

  interface Props {
    review: ReviewSnapshot;
    goTo: (position: number) => void;
  }

  const { review, goTo }: Props = $props();

  const judged = $derived(review.judgements.length);
  const mistakes = $derived(review.judgements.filter(({ mistake }) => mistake));
  const next = $derived(mistakes.find(({ position }) => position > review.position) ?? mistakes[0]);
  const worst = $derived(mistakes.toSorted((a, b) => b.cost - a.cost)[0]);
  const found = $derived({
    mistakes: mistakes.length,
    decisions: judged,
    watched: review.seat === null,
  });
</script>

<div class="analysis">
  <SidePanel title={t('review.analysis')}>
    <p>
      <Rich words={phrase('review.found', found)} />
    </p>
    {#if judged < review.decisionCount}
      <div class="row">
        <progress aria-label={t('review.progress')} value={judged} max={review.decisionCount}
        ></progress>
        <button class="button small" onclick={() => request('review-analyse', !review.analysing)}>
          {review.analysing ? t('common.cancel') : t('review.resume')}
        </button>
      </div>
    {/if}
    {#if next && worst}
      <div class="row">
        <button class="button small" data-repeats onclick={() => goTo(next.position)}>
          {t('review.next-mistake')}
        </button>
        <button class="button small" onclick={() => goTo(worst.position)}>
          {t('review.worst')}
        </button>
      </div>
    {/if}
  </SidePanel>
</div>

<style>
  .analysis {
    flex: none;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    align-items: center;
  }

  .row > :first-child {
    flex: 1;
  }

  .button {
    padding-inline: 0.45em;
  }

  progress {
    width: 0;
    accent-color: var(--accent);
  }
</style>
