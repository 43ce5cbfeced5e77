<script lang="ts">
  import { GAME_IDS, type GameId } from '../../shared/games/index.ts';
  import { t } from '../../shared/words/index.ts';
  import { request } from '../app/connection.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { tileOf } from '../games/index.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  async function load(game: GameId) {
    const loading = tileOf(game).loadCollection?.();
    if (!loading) return null;
    const career = await request('career', { game });
    const Shelves = (await loading).default;
    // The shelves arrive just after the dialog has the focus, and Orca then drops its title.
    voice.announce(t('command.collection'));
    return { Shelves, career };
  }
</script>

<Dialog title={t('command.collection')} width={64} {onclose}>
  <div>
    {#each GAME_IDS as game (game)}
      {#await load(game) then loaded}
        {#if loaded?.career}
          <loaded.Shelves career={loaded.career} />
        {:else if loaded}
          <p>{t('record.unknown-note')}</p>
        {/if}
      {/await}
    {/each}
  </div>
</Dialog>

<style>
  /* One height for every shelf, so that the bar stays put under the pointer. */
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 80vh;
  }
</style>
