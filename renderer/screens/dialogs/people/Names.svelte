<!-- @component Renames the owner and their guests. -->
<script lang="ts">
  import { LONGEST_NAME } from '../../../../shared/people.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Portrait from '../../../ui/Portrait.svelte';
  import { NameDrafts } from './name-drafts.svelte.ts';
  import NameField from './NameField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const id = $props.id();

  const drafts = new NameDrafts(() => [null, ...app.guests.map((guest) => guest.id)]);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await drafts.save()) onclose();
  }
</script>

{#snippet row(guest: string | null, label: string)}
  <span class="face"><Portrait occupant={{ kind: 'person', guest: guest ?? undefined }} /></span>
  <NameField
    {label}
    placeholder={guest ? undefined : t('people.owner')}
    problem={drafts.problemOf(guest)}
    bind:name={() => drafts.nameOf(guest), (name) => drafts.type(guest, name)}
  />
{/snippet}

<Dialog title={t('command.names')} width={30} {onclose}>
  <p class="caption">{t('names.note', { limit: LONGEST_NAME })}</p>
  <form {id} {onsubmit}>
    <h3 class="eyebrow">{t('names.own')}</h3>
    {@render row(null, t('names.own'))}
    <h3 class="eyebrow">{t('names.guests')}</h3>
    {#each app.guests as guest (guest.id)}
      {@render row(guest.id, t('names.rename', { name: guest.name }))}
    {:else}
      <p class="caption">{t('names.no-guests')}</p>
    {/each}
  </form>

  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button primary" form={id}>{t('names.save')}</button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.45rem 0.6rem;
    align-items: center;
  }

  h3,
  form > p {
    grid-column: 1 / -1;
  }

  .face {
    display: flex;
    font-size: 2.3rem;
  }
</style>
