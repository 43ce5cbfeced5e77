<script lang="ts">
  import { GAME_IDS, type GameId } from '../../shared/games/index.ts';
  import { t } from '../../shared/words/index.ts';
  import Choice from './Choice.svelte';

  const options = $derived(GAME_IDS.map((value) => ({ value, label: t(`${value}.title`) })));

  let { game = $bindable() }: { game: GameId } = $props();
</script>

<Choice label={t('common.game')} hideLabel {options} bind:value={game} />
