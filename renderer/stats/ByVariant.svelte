<script lang="ts">
  import { catalogue, type GameId } from '../../shared/games/index.ts';
  import type { Statistics } from '../../shared/statistics.ts';
  import Breakdown from './Breakdown.svelte';

  const { statistics, game }: { statistics: Statistics; game: GameId } = $props();
  const { scoreLabel, variantLabel } = $derived(catalogue[game]);
  const rows = $derived(statistics.byVariant.map((row) => ({ ...row, name: row.variant })));
</script>

<Breakdown heading={variantLabel} {scoreLabel} {rows} />
