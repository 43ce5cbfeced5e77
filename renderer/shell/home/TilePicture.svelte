<script lang="ts">
  import type { GameId } from '../../../shared/games/index.ts';
  import { tileOf } from '../../games/tiles.ts';

  const { game }: { game: GameId } = $props();
  const { backdrop, TileArt } = $derived(tileOf(game));
</script>

<div style:background={backdrop}><TileArt /></div>

<style>
  div {
    position: absolute;
    inset: 0;
    animation: light-up var(--steady) var(--ease);
  }
</style>
