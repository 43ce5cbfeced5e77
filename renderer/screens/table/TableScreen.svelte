<script lang="ts">
  import { levelIn } from '../../../shared/seats.ts';
  import type { Snapshot } from '../../../shared/table.ts';
  import { t } from '../../../shared/words/index.ts';
  import { roomOf } from '../../games/index.ts';
  import RoomFrame from '../RoomFrame.svelte';
  import Ending from './Ending.svelte';
  import HintPanel from './HintPanel.svelte';
  import Log from './Log.svelte';
  import Marks from './Marks.svelte';
  import MoveBar from './MoveBar.svelte';
  import { followTable } from './news.svelte.ts';
  import TipPanel from './TipPanel.svelte';
  import Tools from './Tools.svelte';

  const { table }: { table: Snapshot } = $props();

  const room = $derived(roomOf(table.game));
  const news = $derived.by(followTable(() => table));

  let selection = $state<number[]>([]);
  let busy = $state(false);

  const selectable = $derived(room.handKey?.(news.view) ?? news.revision);
  $effect.pre(() => {
    void selectable;
    selection = [];
  });

  // What is still playing out on the board must not be given away beside it.
  const log = $derived(busy ? table.log.slice(0, -news.fresh.length || undefined) : table.log);

  const advice = $derived(table.hint === 'thinking' ? null : table.hint);
  const level = $derived(levelIn(table.seats));
  const number = $derived(
    t(table.daily ? 'table.daily-number' : 'table.number', { deal: table.deal }),
  );
  const subtitle = $derived(level ? `${t(`level.${level}`)} · ${number}` : number);
</script>

<RoomFrame game={table.game} {subtitle}>
  {#snippet tools()}
    <Tools {table} />
  {/snippet}

  {#snippet board()}
    <room.Board
      view={news.view}
      phase={table.phase}
      legalMoves={table.legalMoves}
      fresh={news.fresh}
      hinted={advice?.choices[0]?.move ?? null}
      bind:selection
      bind:busy
    />
    {#if table.phase === 'over' && !busy}<Ending {table} />{/if}
  {/snippet}

  {#snippet side()}
    <Marks {table} />
    {#if table.hint}
      <HintPanel {table} {advice} />
    {:else}
      <TipPanel {table} {busy} />
    {/if}
    <Log game={table.game} {log} view={table.view} />
  {/snippet}

  {#snippet foot()}
    <MoveBar {table} {busy} bind:selection />
  {/snippet}
</RoomFrame>
