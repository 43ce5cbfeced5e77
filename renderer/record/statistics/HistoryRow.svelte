<script lang="ts">
  import { wasPlayed, type HistoryEntry } from '../../../shared/record.ts';
  import { variantName } from '../../../shared/variants.ts';
  import { listed, say, t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { roundedAccuracy } from '../../words/accuracy.ts';
  import { figure } from '../../words/common.ts';
  import { nameOf } from '../../words/seats.ts';
  import { amount, levelName, moment } from './words.ts';

  const { entry }: { entry: HistoryEntry } = $props();
  const { id, outcome, level, daily, recap, accuracy } = $derived(entry);
  const result = $derived.by(() => {
    if (entry.flags.includes('endless')) return t('mark.endless');
    // Unless the demo had it, a daily deal goes uncounted only when it was left at a glance.
    const isUnbegun = daily && outcome === 'uncounted' && !entry.flags.includes('demo');
    return isUnbegun ? t('history.unbegun') : t(`outcome.${outcome}`);
  });
  const flags = $derived(entry.flags.filter((flag) => flag !== 'endless'));
  const variant = $derived(variantName(entry.variant));

  const names = $derived(entry.company.flatMap((one) => nameOf(one) ?? []));

  const heading = $props.id();
</script>

<tr>
  <th scope="row" id={heading}>{moment(entry.endedAt)}</th>
  <td class={['outcome', outcome]}>{result}</td>
  <td class="number">{wasPlayed(outcome) ? figure(entry.score) : ''}</td>
  <td class="number">
    {wasPlayed(outcome) && accuracy !== null ? amount(roundedAccuracy(accuracy)) : ''}
  </td>
  <td class="number deal">{entry.deal}</td>
  <td class="game">
    {level ? t('stats.parts', { before: variant, part: levelName(level) }) : variant}
    {#if recap}<p class="caption">{say(recap)}</p>{/if}
    {#if names.length > 0}<p class="caption names">
        {t('history.with', { names: listed(names) })}
      </p>{/if}
    <ul>
      {#if daily}<li class="badge">{t('history.daily')}</li>{/if}
      {#if entry.watched}<li class="badge">{t('history.watched')}</li>{/if}
      {#each flags as flag (flag)}<li class="badge">{t(`mark.${flag}`)}</li>{/each}
    </ul>
  </td>
  <td>
    <div>
      {#if entry.offersEndless}
        <button
          class="button small"
          aria-describedby={heading}
          onclick={() => request('endless', id)}
        >
          {t('mark.endless')}
        </button>
      {/if}
      <button class="button small" aria-describedby={heading} onclick={() => request('review', id)}>
        {t('common.review')}
      </button>
      <button
        class="button small"
        aria-describedby={heading}
        onclick={() => request('deal-again', id)}
      >
        {t('history.again')}
      </button>
    </div>
  </td>
</tr>

<style>
  th {
    min-width: 7.3em;
    font-weight: inherit;
  }

  @media (width >= 960px) {
    th,
    td:not(.game) {
      white-space: nowrap;
    }

    td > div {
      flex-wrap: nowrap;
    }
  }

  p {
    line-height: 1.2;
  }

  .names {
    overflow: clip;
    overflow-wrap: anywhere;
  }

  li {
    margin-top: 0.15rem;
    white-space: normal;
  }

  .outcome {
    color: var(--ink-soft);
    font-weight: 700;
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  .deal {
    cursor: text;
    user-select: all;
  }

  ul,
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  div {
    justify-content: end;
  }
</style>
