<script lang="ts">
  import type { GameId } from '../../../shared/games/index.ts';
  import { tileOf } from '../../games/index.ts';

  const { game }: { game: GameId } = $props();
  const { backdrop, TileArt } = $derived(tileOf(game));
</script>

<div style:background={backdrop}>
  {#if TileArt}<TileArt />{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    animation: light-up var(--steady) var(--ease);
  }
</style>
