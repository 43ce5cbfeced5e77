<!-- @component What the game that has just ended has unlocked, if anything. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Reply } from '../../shared/ipc.ts';
  import { listed, t } from '../../shared/words/index.ts';
  import { app, request } from '../app/connection.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { sentence } from '../words/common.ts';

  const { id }: { id: string } = $props();

  let names = $state.raw<Reply<'unlocks'> | null>(null);
  const news = $derived(names?.length ? t('ending.unlocked', { names: listed(names) }) : '');

  onMount(async () => {
    names = app.settings.unlockAll ? null : await request('unlocks', id);
    if (news) voice.announce(sentence(news));
  });
</script>

{#if news}<p class="feat">{news}</p>{/if}

<style>
  p {
    padding: 0.3rem 0.5rem;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    line-height: 1.2;
    text-align: center;
  }
</style>
