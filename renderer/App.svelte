<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../shared/words/index.ts';
  import Appearance from './app/Appearance.svelte';
  import { app, listen } from './app/connection.svelte.ts';
  import { dialogs } from './app/dialogs.svelte.ts';
  import Guards from './app/Guards.svelte';
  import { clearRefusal } from './app/refusal.svelte.ts';
  import { voice } from './app/voice.svelte.ts';
  import { hear, runCommand } from './screens/commands.ts';
  import Dialogs from './screens/dialogs/Dialogs.svelte';
  import Home from './screens/home/Home.svelte';
  import ReviewScreen from './screens/review/ReviewScreen.svelte';
  import TableScreen from './screens/table/TableScreen.svelte';
  import Notices from './ui/Notices.svelte';

  const shown = $derived(app.table ?? app.review);
  const screen = $derived(`${app.table?.id} ${app.review?.id}`);

  onMount(() => listen(hear));

  $effect.pre(() => {
    void screen;
    clearRefusal();
    voice.cheer = null;
    untrack(() => dialogs.closeQuestion());
  });
</script>

<svelte:head>
  <title>{shown ? t('app.window', { title: t(`${shown.game}.title`) }) : t('app.name')}</title>
</svelte:head>

<Appearance />
<Guards oncommand={runCommand} explains />
<Notices />

<!-- A game's components never see another game's data: each screen is made afresh. -->
{#key screen}
  {#if app.table}
    <TableScreen table={app.table} />
  {:else if app.review}
    <ReviewScreen review={app.review} />
  {:else}
    <Home />
  {/if}
{/key}

<Dialogs />

<section class="for-readers" aria-label={t('app.announcements')} aria-live="polite">
  {#each voice.announcements as { id, text } (id)}<p>{text}</p>{/each}
</section>
