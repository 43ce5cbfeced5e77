<!-- @component How well the player is doing: the win rate and the streaks. -->
<script lang="ts">
  import type { Statistics } from '../../../shared/statistics.ts';
  import { t } from '../../../shared/words/index.ts';
  import Icon from '../../ui/Icon.svelte';
  import { figure } from '../../words/common.ts';
  import Figure from './Figure.svelte';
  import { rate } from './words.ts';

  interface Props {
    statistics: Statistics;
    label: string;
    hasDaily: boolean;
  }

  const { statistics, label, hasDaily }: Props = $props();
  const { won, played, winRate, streak, daily } = $derived(statistics);
  const dailyNote = $derived.by(() => {
    const { best, today, assisted } = daily;
    const news = t(`stats.today.${today}`, { helped: assisted.today });
    return t('stats.daily-streak-note', { best, helped: assisted.wins, today: news });
  });
</script>

<section aria-label={label}>
  <div class="paper">
    <svg class="emblem ring" viewBox="-20 -20 40 40" aria-hidden="true">
      <circle r="16" />
      <circle class="share" r="16" pathLength="1" stroke-dasharray="{winRate ?? 0} 1" />
    </svg>
    <dl>
      <Figure
        label={t('stats.win-rate')}
        value={rate(winRate)}
        caption={t('stats.win-rate-note', { won, played })}
      />
    </dl>
  </div>
  <div class="paper">
    <span class="emblem"><Icon name="game-icons:laurels-trophy" /></span>
    <dl>
      <Figure
        label={t('stats.streak')}
        value={figure(streak.current)}
        caption={t('stats.streak-note', { best: streak.best })}
      />
    </dl>
  </div>
  {#if hasDaily}
    <div class="paper">
      <span class="emblem"><Icon name="game-icons:sunrise" /></span>
      <dl>
        <Figure label={t('stats.daily-streak')} value={figure(daily.current)} caption={dailyNote} />
      </dl>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.9rem;
  }

  .paper {
    display: flex;

    gap: 1rem;
    padding: 0.8rem 1.2rem;
  }

  .emblem {
    flex: none;
    align-self: center;
    width: 3.8rem;
    color: var(--accent);
  }

  .ring {
    fill: none;
    stroke: var(--rule);
    stroke-width: 2;
    rotate: -90deg;
  }

  .share {
    stroke: var(--good);
    stroke-width: 7;
  }
</style>
