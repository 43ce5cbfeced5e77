<!-- @component The streak, and a month in which each day so far can be chosen. -->
<script lang="ts">
  import type { Calendar } from '../../../shared/today.ts';
  import { t } from '../../../shared/words/index.ts';
  import Glyph from '../../ui/Glyph.svelte';
  import { dayName, monthBefore, weekdayOf } from './days.ts';

  interface Props {
    calendar: Calendar;
    day: string;
    onchoose: (day: string) => void;
  }

  const { calendar, day, onchoose }: Props = $props();

  let back = $state(0);
  const days = $derived(monthBefore(calendar.today, back));
  const first = $derived(days[0] ?? day);
  const week = $derived(days.slice(0, 7).toSorted((a, b) => weekdayOf(a) - weekdayOf(b)));
  const tabStop = $derived(days.includes(day) ? day : first);
</script>

{#snippet turn(glyph: 'previous' | 'next', to: number)}
  <button
    class="button quiet"
    aria-label={t(`today.month.${glyph}`)}
    aria-disabled={to < 0}
    data-repeats
    onclick={() => (back = Math.max(0, to))}
  >
    <Glyph name={glyph} />
  </button>
{/snippet}

<section aria-label={t('today.calendar')}>
  <p class="streak">
    <strong>{t('today.streak', { days: calendar.streak.current })}</strong>
    <span class="caption">{t('today.best', { days: calendar.streak.best })}</span>
  </p>
  <div class="month">
    {@render turn('previous', back + 1)}
    <h3 aria-live="polite">{dayName(first, { month: 'long', year: 'numeric' })}</h3>
    {@render turn('next', back - 1)}
  </div>
  <div class="days">
    {#each week as one (one)}
      <span class="caption" aria-hidden="true">{dayName(one, { weekday: 'narrow' })}</span>
    {/each}
    {#each days as one (one)}
      {const state = $derived(calendar.days[one] ?? 'open')}
      <button
        class={state}
        style:grid-column={weekdayOf(one)}
        aria-label={t(`today.day.${state}`, { day: dayName(one, { dateStyle: 'full' }) })}
        aria-pressed={one === day}
        aria-current={one === calendar.today ? 'date' : null}
        tabindex={one === tabStop ? 0 : -1}
        disabled={one > calendar.today}
        onclick={() => onchoose(one)}
      >
        {Number(one.slice(-2))}
      </button>
    {/each}
  </div>
  <p class="key caption" aria-hidden="true">
    <i class="kept"></i>{t('today.key.kept')}<i class="late"></i>{t('today.key.late')}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 0.2rem;
    align-content: start;
    text-align: center;
  }

  .streak {
    display: grid;
  }

  strong {
    color: var(--accent);
    font: 700 1.35rem var(--display-font);
  }

  .month,
  .key {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: center;
  }

  h3 {
    flex: 1;
    font-size: 1rem;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, 2.3rem);
    gap: 0.15rem;
    place-items: center;
  }

  .days button,
  i {
    aspect-ratio: 1;
    width: 2.1rem;
    border: 2px solid transparent;
    border-radius: 50%;
  }

  i {
    width: 1em;
  }

  :is(.days, .key) .kept {
    background: var(--brass);
    color: var(--brass-ink);
    font-weight: 750;
  }

  :is(.days, .key) .late {
    border: 2px dashed var(--accent);
  }

  [aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--ink);
  }

  [aria-current] {
    text-decoration: underline;
  }

  :disabled {
    opacity: 0.35;
  }
</style>
