<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { onScreen } from '../../shared/ipc.ts';
  import { t } from '../../shared/words/index.ts';
  import Appearance from '../app/Appearance.svelte';
  import { app, listen } from '../app/connection.svelte.ts';
  import { dialogs } from '../app/dialogs.svelte.ts';
  import Guards from '../app/Guards.svelte';
  import { clearRefusal } from '../app/refusal.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { hear, runCommand } from '../frame/commands.ts';
  import Home from './home/Home.svelte';
  import { later } from './loading.svelte.ts';
  import Announcer from '../ui/Announcer.svelte';
  import Notices from '../ui/Notices.svelte';

  const { parts } = $derived(later);
  const shown = $derived(onScreen(app));
  const screen = $derived(`${app.table?.id} ${app.review?.id} ${app.trial?.id}`);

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
  {#if app.table && parts}
    <parts.TableScreen table={app.table} />
  {:else if app.trial && app.lesson && parts}
    <parts.LessonScreen trial={app.trial} lesson={app.lesson} />
  {:else if app.trial && app.puzzle && parts}
    <parts.PuzzleScreen trial={app.trial} puzzle={app.puzzle} />
  {:else if app.review && parts}
    <parts.ReviewScreen review={app.review} />
  {:else}
    <Home />
  {/if}
{/key}

{#if parts}<parts.Dialogs />{/if}

<Announcer />
