<!-- @component How well the player is doing: the win rate and the two streaks. -->
<script lang="ts">
  import type { Statistics } from '../../shared/statistics.ts';
  import Icon from '../ui/Icon.svelte';
  import { counted, figure } from '../words/common.ts';
  import Figure from './Figure.svelte';
  import { rate, TODAYS_DEAL } from './words.ts';

  interface Props {
    statistics: Statistics;
    label: string;
    hasDaily: boolean;
  }

  const { statistics, label, hasDaily }: Props = $props();
  const { won, played, winRate, streak, daily } = $derived(statistics);
  const today = $derived(TODAYS_DEAL[daily.today]);
</script>

<section aria-label={label}>
  <div class="paper">
    <svg class="emblem ring" viewBox="-20 -20 40 40" aria-hidden="true">
      <circle r="16" />
      <circle class="share" r="16" pathLength="1" stroke-dasharray="{winRate ?? 0} 1" />
    </svg>
    <dl>
      <Figure
        label="Win rate"
        value={rate(winRate)}
        caption="From {counted(won, 'win')} in {counted(played, 'game')}"
      />
    </dl>
  </div>
  <div class="paper">
    <span class="emblem"><Icon name="game-icons:laurels-trophy" /></span>
    <dl>
      <Figure
        label="Streak"
        value={figure(streak.current)}
        caption="Wins in a row. Your best is {figure(streak.best)}."
      />
    </dl>
  </div>
  {#if hasDaily}
    <div class="paper">
      <span class="emblem"><Icon name="game-icons:sunrise" /></span>
      <dl>
        <Figure
          label="Daily streak"
          value={figure(daily.current)}
          caption="Days in a row, at the first try. Your best is {figure(daily.best)}. {today}"
        />
      </dl>
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.9rem;
  }

  .paper {
    display: flex;
    flex: 1 1 15rem;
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
