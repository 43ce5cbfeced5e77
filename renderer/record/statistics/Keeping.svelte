<!-- @component What can be done with the record as a whole, whatever the filters show. -->
<script lang="ts">
  import type { RestoreOffer } from '../../../shared/restore.ts';
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import Restore from '../Restore.svelte';

  let offer = $state.raw<RestoreOffer | null>(null);
  let asksToClear = $state(false);

  async function restore(): Promise<void> {
    // The second of two clicks opens no picker, and must not close what the first brings.
    offer = (await request('restore', null)) ?? offer;
  }
</script>

<section class="paper" aria-label={t('keeping.title')}>
  <h2>{t('keeping.title')}</h2>
  <button class="button small" onclick={() => request('back-up', null)}>
    {t('command.back-up')}
  </button>
  <button class="button small" onclick={restore}>{t('command.restore')}</button>
  <button class="button small" onclick={() => request('show-backups', null)}>
    {t('command.show-backups')}
  </button>
  <button class="button small danger" onclick={() => (asksToClear = true)}>
    {t('keeping.clear')}
  </button>
</section>

{#if offer}<Restore {offer} onclose={() => (offer = null)} />{/if}

{#if asksToClear}
  <Confirm
    title={t('keeping.clear-title')}
    text={t('keeping.clear-text')}
    yes={t('keeping.clear-yes')}
    onyes={() => request('clear-record', null)}
    onclose={() => (asksToClear = false)}
  />
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.7rem;
    align-items: center;
    padding: 0.7rem 1.2rem;
  }

  h2 {
    flex: 1 1 auto;
  }
</style>
