<!-- @component The habits that cost most, each with a way to practise it, and the puzzle rating. -->
<script lang="ts">
  import type { GameId } from '../../../shared/games/index.ts';
  import { GAMES_NEEDED } from '../../../shared/habits.ts';
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import IdeaLink from '../../play/IdeaLink.svelte';
  import Chart from './Chart.svelte';
  import Trend from './Trend.svelte';
  import { keepAsking } from '../../app/follow.svelte.ts';
  import { bucketNamer } from './words.ts';

  const { game }: { game: GameId } = $props();

  const answer = $derived.by(keepAsking('learning', () => game));
  const nameOf = $derived(bucketNamer('day'));
</script>

{#if answer?.reply}
  {const { games, habits, ratings } = $derived(answer.reply)}
  {const shown = $derived(answer.question)}
  <section class="paper" aria-label={t('habits.title')}>
    <h2>{t('habits.title')}</h2>
    {#if games < GAMES_NEEDED}
      <p>{t('habits.too-few', { games, needed: GAMES_NEEDED })}</p>
    {:else}
      <p class="caption">{t('habits.note', { games })}</p>
      <ol>
        {#each habits as { idea, missed, chances, trend } (idea)}
          <li>
            <div>
              <IdeaLink game={shown} {idea} />
              <p class="caption">{t(`lesson-of.${idea}`)}</p>
            </div>
            <p>
              {t('habits.missed', { missed, chances })}<br />
              <strong>{t(`habits.trend.${trend}`)}</strong>
            </p>
            <button
              class="button"
              aria-label={t('habit.practise-idea', { idea: t(`idea.${idea}`) })}
              onclick={() => request('practise', { game: shown, idea })}
            >
              {t('habit.practise')}
            </button>
          </li>
        {:else}
          <li>{t('habits.none')}</li>
        {/each}
      </ol>
    {/if}
  </section>
  {#if ratings.length > 0}
    <Chart
      title={t('habits.rating')}
      caption={t('habits.rating-note')}
      heading={t('chart.unit.day')}
      series={[{ name: t('habits.rating'), fill: 'plain' }]}
      columns={ratings.map(({ day, rating }) => ({
        name: nameOf(day),
        tick: nameOf(day),
        counts: [rating],
      }))}
      tickWidth={72}
    >
      {#snippet plot(drawing)}<Trend {...drawing} step={100} />{/snippet}
    </Chart>
  {/if}
{/if}

<style>
  section {
    padding: 0.9rem 1.2rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 13rem) auto;
    gap: 1rem;
    align-items: center;
    margin-top: 0.5rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--rule);
  }
</style>
