<!-- @component Jumps to a game's mistakes and blunders. -->
<script lang="ts">
  import { isAtLeast } from '../../../shared/grades.ts';
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';

  interface Props {
    review: ReviewSnapshot;
    goTo: (position: number) => void;
  }

  const { review, goTo }: Props = $props();

  const mistakes = $derived(review.judgements.filter(({ grade }) => isAtLeast(grade, 'mistake')));
  const next = $derived(mistakes.find(({ position }) => position > review.position) ?? mistakes[0]);
</script>

{#if next}
  <button class="button small" data-repeats onclick={() => goTo(next.position)}>
    {t('review.next-mistake')}
  </button>
{:else}
  <p class="caption">{t('review.no-mistakes')}</p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
