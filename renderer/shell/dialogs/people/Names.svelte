<!-- @component Renames the owner and their guests, and removes guests. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { LONGEST_NAME, presentGuests, type Guest } from '../../../../shared/people.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { app, request } from '../../../app/connection.svelte.ts';
  import { voice } from '../../../app/voice.svelte.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Portrait from '../../../ui/Portrait.svelte';
  import { NameDrafts } from './name-drafts.svelte.ts';
  import NameField from './NameField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const id = $props.id();

  const guests = $derived(presentGuests(app.guests));
  const drafts = new NameDrafts(() => [null, ...guests.map((guest) => guest.id)]);

  let form: HTMLFormElement | undefined;
  let leaving = $state.raw<Guest | null>(null);

  async function remove(guest: Guest): Promise<void> {
    const place = guests.indexOf(guest);
    await request('names', [{ guest: guest.id, name: guest.name, removed: true }]);
    await tick();
    // The button has gone with its row, so the focus goes to the box above.
    const boxes = [...(form?.querySelectorAll('input') ?? [])];
    (boxes[place] ?? boxes.at(-1))?.focus();
    voice.announce(t('names.removed', { name: guest.name }));
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await drafts.save()) onclose();
  }
</script>

{#snippet row(guest?: Guest)}
  {const who = $derived(guest?.id ?? null)}
  <div class="row">
    <span class="face"><Portrait occupant={{ kind: 'person', guest: guest?.id }} /></span>
    <NameField
      label={guest ? t('names.rename', { name: guest.name }) : t('names.own')}
      placeholder={guest ? undefined : t('people.owner')}
      problem={drafts.problemOf(who)}
      bind:name={() => drafts.nameOf(who), (name) => drafts.type(who, name)}
    />
    {#if guest}
      <button
        class="button small"
        type="button"
        aria-label={t('names.remove-guest', { name: guest.name })}
        onclick={() => (leaving = guest)}
      >
        {t('names.remove')}
      </button>
    {/if}
  </div>
{/snippet}

<Dialog title={t('command.names')} width={32} {onclose}>
  <p class="caption">{t('names.note', { limit: LONGEST_NAME })}</p>
  <form {id} {onsubmit} bind:this={form}>
    <h3 class="eyebrow">{t('names.own')}</h3>
    {@render row()}
    <h3 class="eyebrow">{t('names.guests')}</h3>
    {#each guests as guest (guest.id)}
      {@render row(guest)}
    {:else}
      <p class="caption">{t('names.no-guests')}</p>
    {/each}
  </form>

  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button primary" form={id}>{t('names.save')}</button>
  {/snippet}
</Dialog>

{#if leaving}
  <Confirm
    title={t('names.remove-title', { name: leaving.name })}
    text={t('names.remove-note')}
    yes={t('names.remove')}
    onyes={() => leaving && remove(leaving)}
    onclose={() => (leaving = null)}
  />
{/if}

<style>
  form {
    display: grid;
    gap: 0.45rem;
  }

  .row {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.15rem 0.6rem;
    align-items: center;
  }

  .face {
    display: flex;
    font-size: 2.3rem;
  }

  .row button {
    grid-area: 1 / 3;
  }
</style>
