<!-- @component The coach's verdict on the whole game: accuracy, grades, and luck against errors. -->
<script lang="ts">
  import { GRADES } from '../../../shared/grades.ts';
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { locale, t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import Rich from '../../ui/Rich.svelte';
  import { accuracyTitle, roundedAccuracy } from '../../words/accuracy.ts';
  import { figure, percent } from '../../words/common.ts';
  import SidePanel from '../../play/SidePanel.svelte';
  import GradeSign from '../GradeSign.svelte';
  import { inPoints, storyOf } from './account.ts';

  const { review }: { review: ReviewSnapshot } = $props();

  const { accuracy, account, judgements, won } = $derived(review);
  const points = $derived(account && inPoints(account, won === true));

  const signed = (change: number) =>
    (change / 100).toLocaleString(locale(), { style: 'percent', signDisplay: 'exceptZero' });
</script>

<SidePanel title={accuracyTitle(review.seat)}>
  {#if review.decisionCount === 0}
    <p>{t('review.no-decisions')}</p>
  {:else}
    <p class="accuracy">
      {#if accuracy !== null}
        <Rich words={phrase('review.out-of', { accuracy: roundedAccuracy(accuracy) })} />
      {/if}
    </p>
    <dl>
      {#each GRADES as grade (grade)}
        <dt><GradeSign {grade} /> {t(`review.count.${grade}`)}</dt>
        <dd>{figure(judgements.filter((one) => one.grade === grade).length)}</dd>
      {/each}
    </dl>
  {/if}

  {#if points}
    <h2 class="eyebrow">{t('review.account')}</h2>
    <p>{t(`review.story.${storyOf(points)}`)}</p>
    <dl class="account">
      <dt>{t('review.account.start')}</dt>
      <dd>{percent(points.start / 100)}</dd>
      <dt>{t('review.account.luck')}</dt>
      <dd>{signed(points.luck)}</dd>
      <dt>{t('review.account.errors')}</dt>
      <dd>{signed(-points.errors)}</dd>
      <dt>{t(won ? 'review.account.won' : 'review.account.lost')}</dt>
      <dd>{percent(points.result / 100)}</dd>
    </dl>
    <p class="caption">{t('review.luck-means', { solo: review.seats.length === 1 })}</p>
  {/if}
</SidePanel>

<style>
  .accuracy {
    height: 2rem;
    color: var(--ink-soft);
    line-height: 2rem;
  }

  .accuracy :global(b) {
    color: var(--ink);
    font-family: var(--display-font);
    font-size: 2.1rem;
  }

  h2 {
    margin-top: 0.3rem;
    color: var(--accent);
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    row-gap: 0.1rem;
    font-variant-numeric: tabular-nums;
  }

  dd {
    padding-left: 0.4rem;
    text-align: right;
  }

  .account > :nth-last-child(-n + 2) {
    border-top: 1px solid var(--rule);
    font-weight: 750;
  }
</style>
