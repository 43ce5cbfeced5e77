<!-- @component Jumps to a game's mistakes and blunders. -->
<script lang="ts">
  import { GRADES, isAtLeast } from '../../../shared/grades.ts';
  import type { Graded, ReviewSnapshot } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';

  interface Props {
    review: ReviewSnapshot;
    goTo: (position: number) => void;
  }

  const { review, goTo }: Props = $props();

  const worstFirst = (a: Graded, b: Graded) =>
    GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade) || b.loss - a.loss;

  const mistakes = $derived(review.judgements.filter(({ grade }) => isAtLeast(grade, 'mistake')));
  const next = $derived(mistakes.find(({ position }) => position > review.position) ?? mistakes[0]);
  const worst = $derived(mistakes.toSorted(worstFirst)[0]);
</script>

{#if next && worst}
  <button class="button small" data-repeats onclick={() => goTo(next.position)}>
    {t('review.next-mistake')}
  </button>
  <button class="button small" onclick={() => goTo(worst.position)}>{t('review.worst')}</button>
{:else}
  <p class="caption">{t('review.no-mistakes')}</p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
