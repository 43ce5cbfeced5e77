<script lang="ts">
  import { catalogue, GAME_IDS, type GameId } from '../../shared/games/index.ts';
  import Choice from './Choice.svelte';

  const GAMES = GAME_IDS.map((value) => ({ value, label: catalogue[value].title }));

  let { game = $bindable() }: { game: GameId } = $props();
</script>

<Choice label="Game" hideLabel options={GAMES} bind:value={game} />
