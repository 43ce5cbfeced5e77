<!-- @component A race line by line, or a match by its finished hands. -->
<script lang="ts">
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import ScoreSheet from './ScoreSheet.svelte';
  import Sheet, { type Row } from './Sheet.svelte';

  const { view }: { view: View } = $props();

  // The total comes first, where a long match cannot scroll it out of sight.
  const rows = $derived<Row[]>([
    { name: t('mille-bornes.match', { length: view.length }), points: view.totals, kind: 'match' },
    ...view.handScores.map((points, index) => ({
      name: t('mille-bornes.sheet.numbered', { hand: index + 1 }),
      points,
    })),
  ]);
</script>

{#if view.length === 'race'}
  <ScoreSheet {view} isBrief />
{:else}
  <Sheet {view} {rows} heading={t(`variant.${view.rules}`)} />
{/if}
