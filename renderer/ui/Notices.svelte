<!-- @component News about the record and unexpected errors. It never blocks play. -->
<script lang="ts">
  import { t } from '../../shared/words/index.ts';
  import { app, request } from '../app/connection.svelte.ts';
  import { noticeText } from '../words/notices.ts';
  import { describeTrouble } from '../words/record.ts';
  import Glyph from './Glyph.svelte';
</script>

<section aria-label={t('notice.title')} aria-live="polite">
  {#if app.trouble}
    <div class="notice">
      <Glyph name="warning" />
      <p>{describeTrouble(app.trouble)}</p>
    </div>
  {/if}
  {#each app.notices as { id, notice } (id)}
    {const done = $derived(notice.kind === 'done' || notice.kind === 'backups-folder')}
    <div class={['notice', { done }]}>
      {#if !done}<Glyph name="warning" />{/if}
      <p>{noticeText(notice)}</p>
      <button class="button small" onclick={() => request('dismiss', id)}>
        {t('notice.dismiss')}
      </button>
    </div>
  {/each}
</section>

<style>
  .notice {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding: 0.3rem 1rem;
    border-bottom: 1px solid #8a6420;
    background: #fbe3a4;
    color: #2a1a05;
    color-scheme: light;
    font-size: 0.92rem;
  }

  .done {
    background: #d5efdc;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
