<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { gameOn } from '../../shared/screen.ts';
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
  const { screen } = $derived(app);
  const shown = $derived(gameOn(screen));
  const identity = $derived(`${screen.kind} ${shown?.id}`);

  onMount(() => listen(hear));

  $effect.pre(() => {
    void identity;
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
{#key identity}
  {#if screen.kind === 'home' || !parts}
    <Home />
  {:else if screen.kind === 'table'}
    <parts.TableScreen table={screen} />
  {:else if screen.kind === 'review'}
    <parts.ReviewScreen review={screen} />
  {:else}
    <parts.ExerciseScreen step={screen} />
  {/if}
{/key}

{#if parts}<parts.Dialogs />{/if}

<Announcer />
