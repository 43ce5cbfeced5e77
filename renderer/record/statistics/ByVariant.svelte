<script lang="ts">
  import { type GameId } from '../../../shared/games/index.ts';
  import type { Statistics } from '../../../shared/statistics.ts';
  import { variantName } from '../../../shared/variants.ts';
  import { t } from '../../../shared/words/index.ts';
  import Breakdown from './Breakdown.svelte';

  const { statistics, game }: { statistics: Statistics; game: GameId } = $props();

  const rows = $derived(
    statistics.byVariant.map((row) => ({ ...row, name: variantName(row.variant) })),
  );
</script>

<Breakdown title={t(`${game}.by-variant`)} heading={t(`${game}.variant-label`)} {game} {rows} />
