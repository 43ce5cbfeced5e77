<!-- @component What the game that has just ended has unlocked, and what is nearest. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Reply } from '../../shared/ipc.ts';
  import { listed, t, say } from '../../shared/words/index.ts';
  import { app, request } from '../app/connection.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { sentence } from '../words/common.ts';

  const { id }: { id: string } = $props();

  let unlocks = $state.raw<Reply<'unlocks'> | null>(null);
  const news = $derived(
    unlocks?.names.length ? t('ending.unlocked', { names: listed(unlocks.names) }) : '',
  );

  onMount(async () => {
    unlocks = app.settings.unlockAll ? null : await request('unlocks', id);
    if (news) voice.announce(sentence(news));
  });
</script>

{#if news}<p class="feat">{news}</p>{/if}
{#if unlocks?.nearest}<p class="caption">{say(unlocks.nearest)}</p>{/if}

<style>
  p {
    padding: 0.3rem 0.5rem;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    line-height: 1.2;
    text-align: center;
  }
</style>
