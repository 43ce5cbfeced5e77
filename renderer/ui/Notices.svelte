<!-- @component News about the record and unexpected errors. It never blocks play. -->
<script lang="ts">
  import { isSuccess } from '../../shared/notices.ts';
  import { t } from '../../shared/words/index.ts';
  import { app, request } from '../app/connection.svelte.ts';
  import { noticeText } from '../words/notices.ts';
  import { describeTrouble } from '../words/record.ts';
  import Notice from './Notice.svelte';
</script>

<section aria-label={t('notice.title')}>
  {#if app.trouble}<Notice text={describeTrouble(app.trouble)} />{/if}
  {#each app.notices as { id, notice } (id)}
    <Notice
      text={noticeText(notice)}
      isSuccess={isSuccess(notice)}
      ondismiss={() => request('dismiss', id)}
    />
  {/each}
</section>
