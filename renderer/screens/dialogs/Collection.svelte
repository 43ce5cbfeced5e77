<script lang="ts">
  import { GAME_IDS, type GameId } from '../../../shared/games/index.ts';
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { frontOf } from '../../games/fronts.ts';
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  async function load(game: GameId) {
    const loading = frontOf(game).loadCollection?.();
    const career = loading && (await request('career', game));
    return loading && career ? { Shelves: (await loading).default, career } : null;
  }
</script>

<Dialog title={t('command.collection')} width={64} {onclose}>
  <div>
    {#each GAME_IDS as game (game)}
      {#await load(game) then loaded}
        {#if loaded}<loaded.Shelves career={loaded.career} />{/if}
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
