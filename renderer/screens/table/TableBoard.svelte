<!-- @component The room's board, and the curtain that hides it between people's turns. -->
<script lang="ts">
  import type { Snapshot } from '../../../shared/table.ts';
  import { roomOf } from '../../games/index.ts';
  import Curtain from './Curtain.svelte';

  interface Props {
    table: Snapshot;
    /** The snapshot that brought the position. */
    news: Snapshot;
    hinted: string | null;
    selection: number[];
    busy: boolean;
  }

  let { table, news, hinted, selection = $bindable(), busy = $bindable() }: Props = $props();

  const room = $derived(roomOf(table.game));
  const isDown = $derived(table.phase === 'curtain');

  let hasFallen = $state(false);
  $effect.pre(() => {
    if (!isDown) hasFallen = false;
  });

  const waits = $derived(news.fresh.length > 0);
</script>

<!-- Each person gets a board of their own, on which nothing of the last one's can linger. -->
{#if !isDown || (waits && !hasFallen)}
  {#key table.seat}
    <div inert={isDown}>
      <room.Board
        view={news.view}
        phase={table.phase}
        legalMoves={table.legalMoves}
        fresh={news.fresh}
        {hinted}
        bind:selection
        bind:busy
      />
    </div>
  {/key}
{/if}
{#if isDown}<Curtain {table} {waits} onfallen={() => (hasFallen = true)} />{/if}

<style>
  div {
    display: contents;
  }
</style>
