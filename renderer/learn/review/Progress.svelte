<!-- @component How far the analysis has come, until it is done. -->
<script lang="ts">
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';

  const { review }: { review: ReviewSnapshot } = $props();

  const [judged, count] = $derived([review.judgements.length, review.decisionCount]);
</script>

<p class="caption">{t('review.analysed', { judged, count })}</p>
<div>
  <progress aria-label={t('review.progress')} value={judged} max={count}></progress>
  <button class="button small" onclick={() => request('review-analyse', !review.analysing)}>
    {review.analysing ? t('common.cancel') : t('review.resume')}
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }

  progress {
    flex: 1;
    width: 0;
    accent-color: var(--accent);
  }
</style>
