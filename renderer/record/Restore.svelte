<!-- @component What a file holds beside what the record holds, and the ways to restore it. -->
<script lang="ts">
  import type { RestoreOffer, RestoreWay } from '../../shared/restore.ts';
  import { t } from '../../shared/words/index.ts';
  import { request } from '../app/connection.svelte.ts';
  import { describeLosses } from '../words/record.ts';
  import { holdingText, mergeText, replaceText } from '../words/restore.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { offer, onclose }: { offer: RestoreOffer; onclose: () => void } = $props();

  function answer(way: RestoreWay | null): void {
    void request('answer-restore', { id: offer.id, way });
    onclose();
  }
</script>

<Dialog title={t('restore.title')} onclose={() => answer(null)} width={44} isQuestion>
  <p class="caption file">{offer.file}</p>
  {#if offer.losses}<p>
      <strong>{t('restore.damaged')}</strong>
      {describeLosses(offer.losses, 'restore')}
    </p>{/if}
  <table>
    <thead>
      <tr>
        <th scope="col" class="eyebrow">{t('common.game')}</th>
        <th scope="col" class="eyebrow">{t('restore.in-file')}</th>
        <th scope="col" class="eyebrow">{t('restore.in-record')}</th>
      </tr>
    </thead>
    <tbody>
      {#each offer.holdings as { game, inFile, inRecord } (game)}
        <tr>
          <th scope="row">{t(`${game}.title`)}</th>
          {#each [inFile, inRecord].map(holdingText) as { games, last }, place (place)}
            <td>{games} <span class="caption">{last}</span></td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p>{mergeText(offer.merge)}</p>
  <p>{replaceText(offer.replace)}</p>
  <p class="caption">{t('restore.backed-up')}</p>
  {#snippet actions()}
    <button class="button" data-first-focus onclick={() => answer(null)}>
      {t('common.cancel')}
    </button>
    <button class="button danger" onclick={() => answer('replace')}>{t('restore.replace')}</button>
    <button class="button primary" onclick={() => answer('merge')}>{t('restore.merge')}</button>
  {/snippet}
</Dialog>

<style>
  .file {
    overflow-wrap: anywhere;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.25rem 0.6rem 0.25rem 0;
    text-align: left;
    vertical-align: baseline;
  }

  tbody tr {
    border-top: 1px solid var(--rule);
  }

  td .caption {
    display: block;
  }
</style>
