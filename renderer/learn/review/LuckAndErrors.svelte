<!-- @component Luck against errors: a sentence, which unfolds into its figures. -->
<script lang="ts">
  import type { Account } from '../../../shared/analysis.ts';
  import { locale, t } from '../../../shared/words/index.ts';
  import { percent } from '../../words/common.ts';
  import { inPoints, storyOf } from './account.ts';

  interface Props {
    account: Account;
    won: boolean;
    solo: boolean;
  }

  const { account, won, solo }: Props = $props();

  const points = $derived(inPoints(account, won));
  const signed = (change: number) =>
    (change / 100).toLocaleString(locale(), { style: 'percent', signDisplay: 'exceptZero' });
</script>

<details>
  <summary>{t(`review.story.${storyOf(points)}`)}</summary>
  <dl aria-label={t('review.account')}>
    <dt>{t('review.account.start')}</dt>
    <dd>{percent(points.start / 100)}</dd>
    <dt>{t('review.account.luck')}</dt>
    <dd>{signed(points.luck)}</dd>
    <dt>{t('review.account.errors')}</dt>
    <dd>{signed(-points.errors)}</dd>
    <dt>{t(won ? 'review.account.won' : 'review.account.lost')}</dt>
    <dd>{percent(points.result / 100)}</dd>
  </dl>
  <p class="caption">{t('review.luck-means', { solo })}</p>
</details>

<style>
  summary {
    min-height: 24px;
    cursor: pointer;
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

  dl > :nth-last-child(-n + 2) {
    border-top: 1px solid var(--rule);
    font-weight: 750;
  }
</style>
