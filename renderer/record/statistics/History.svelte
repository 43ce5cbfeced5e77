<script lang="ts">
  import { HISTORY_PAGE_SIZE, type Filter } from '../../../shared/record.ts';
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { keepAsking } from '../../app/follow.svelte.ts';
  import HistoryRow from './HistoryRow.svelte';
  import Pager from './Pager.svelte';

  const { filter }: { filter: Filter } = $props();

  // Another filter starts again from the newest games.
  let page = $derived.by(() => {
    void filter;
    return 0;
  });

  const answer = $derived.by(keepAsking('history', () => ({ filter, page })));
  const total = $derived(answer?.reply?.total ?? 0);
  const last = $derived(Math.max(0, Math.ceil(total / HISTORY_PAGE_SIZE) - 1));

  // A clearing or a restore can take the page away.
  $effect(() => {
    if (page > last) page = last;
  });
</script>

<section class="paper" aria-label={t('history.title')}>
  <div class="top">
    <h2>{t('history.title')}</h2>
    <p class="caption">
      {#if answer}{answer.reply ? t('history.count', { count: total }) : t('record.unknown')}{/if}
    </p>
    {#if last > 0}<Pager bind:page {last} />{/if}
    {#if total > 0}
      <button class="button small" onclick={() => request('export-history', filter)}>
        {t('history.export')}
      </button>
    {/if}
  </div>

  {#if answer?.reply && total > 0}
    <table>
      <thead>
        <tr>
          <th>{t('history.ended')}</th>
          <th>{t('history.result')}</th>
          <th class="number">{t(`${answer.question.filter.game}.score-label`)}</th>
          <th class="number">{t('accuracy.label')}</th>
          <th class="number">{t('history.deal')}</th>
          <th>{t('common.game')}</th>
          <th><span class="for-readers">{t('history.actions')}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each answer.reply.entries as entry (entry.id)}<HistoryRow {entry} />{/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    padding: 0.9rem 0.7rem;
    overflow-x: auto;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.7rem;
    align-items: center;
    padding-inline: 0.5rem;
  }

  p {
    flex: 1 1 auto;
  }

  table {
    margin-top: 0.5rem;
    font-size: 0.94rem;
  }
</style>
