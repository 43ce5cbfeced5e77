<!-- @component What there is to do on one day. -->
<script lang="ts">
  import { DAILY_LEVEL, dailyOptions } from '../../../shared/daily.ts';
  import { infoOf } from '../../../shared/games/index.ts';
  import type { Tasks, TaskState } from '../../../shared/today.ts';
  import { variantName } from '../../../shared/variants.ts';
  import { t } from '../../../shared/words/index.ts';
  import { deal } from '../../app/actions.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { dialogs } from '../../app/dialogs.svelte.ts';
  import { follow } from '../../app/follow.svelte.ts';
  import { showRefusal } from '../../app/refusal.svelte.ts';
  import { openPuzzle } from '../../learn/puzzles/open.ts';
  import { markText } from '../../play/expert-result.svelte.ts';
  import TaskMark from './TaskMark.svelte';
  import { dayName } from './days.ts';

  const { day, isPast }: { day: string; isPast: boolean } = $props();

  const tasks = $derived.by(follow('tasks', () => day));

  function titleOf({ game, daily }: Tasks['deals'][number]): string {
    const { separateVariants, variant } = infoOf(game);
    const title = t(`${game}.title`);
    const options = dailyOptions(game, daily, day);
    if (!separateVariants || !options) return title;
    return t('stats.parts', { before: title, part: variantName(variant(options)) });
  }

  async function markOf({ game, daily }: Tasks['deals'][number]): Promise<string> {
    const toBeat = await request('expert-result', { game, daily, day });
    return toBeat ? markText(game, toBeat) : '';
  }

  function playDeal({ game, daily }: Tasks['deals'][number]): void {
    const options = dailyOptions(game, daily, day);
    dialogs.close();
    void deal({ game, options, level: DAILY_LEVEL, cheats: false, deal: daily, day });
  }

  async function poseMistakes(): Promise<void> {
    dialogs.close();
    showRefusal(await request('daily-mistakes', null));
  }
</script>

{#snippet task(
  title: string,
  note: string | Promise<string>,
  state: TaskState,
  onclick?: () => void,
)}
  <li>
    <TaskMark {state} />
    <div>
      <strong>{title}</strong>
      <span class="for-readers">{t(`today.state.${state}`)}</span>
      <p class="caption">{#await note}{t('daily.thinking')}{:then text}{text}{/await}</p>
    </div>
    {#if onclick}
      {const label = $derived(t(`today.go.${state === 'missed' ? 'solved' : state}`))}
      <button
        class={['button', { primary: state === 'waiting' || state === 'playing' }]}
        aria-label={t('puzzles.of-game', { label, title })}
        {onclick}
      >
        {label}
      </button>
    {/if}
  </li>
{/snippet}

<section>
  <h3>{dayName(day, { weekday: 'long', day: 'numeric', month: 'long' })}</h3>
  <p class="caption">{t(isPast ? 'today.late-note' : 'today.note')}</p>
  {#if tasks}
    {const { deals, puzzle, mistakes } = $derived(tasks)}
    <ul>
      {#each deals as one (`${one.game} ${one.daily}`)}
        {@render task(titleOf(one), markOf(one), one.state, () => playDeal(one))}
      {/each}
      {#if puzzle}
        {const { game, state } = $derived(puzzle)}
        {@render task(t('puzzles.daily'), t(`${game}.title`), state, () =>
          openPuzzle(game, 'daily'),
        )}
      {/if}
      {#if mistakes?.waiting}
        {@render task(
          t('puzzles.mistakes'),
          t('today.mistakes', mistakes),
          'waiting',
          poseMistakes,
        )}
      {:else if mistakes?.tried}
        {@render task(t('puzzles.mistakes'), t('today.mistakes', mistakes), 'solved')}
      {/if}
    </ul>
  {/if}
</section>

<style>
  h3 {
    font-size: 1.1rem;
  }

  ul {
    margin-top: 0.3rem;
  }

  li {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    padding: 0.35rem 0;
    border-top: 1px solid var(--rule);
    line-height: 1.2;
  }

  div {
    flex: 1;
  }

  .button {
    min-width: 6.5rem;
  }
</style>
