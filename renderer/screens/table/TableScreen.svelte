<script lang="ts">
  import type { Snapshot } from '../../../shared/table.ts';
  import { app, changeSettings, request } from '../../app/connection.svelte.ts';
  import { restFocus } from '../../cards/focus.ts';
  import { roomOf } from '../../games/index.ts';
  import RoomFrame from '../RoomFrame.svelte';
  import Ending from './Ending.svelte';
  import { marksOf, subtitleOf } from './heading.ts';
  import HintPanel from './HintPanel.svelte';
  import Log from './Log.svelte';
  import MoveBar from './MoveBar.svelte';
  import { followTable } from './news.svelte.ts';
  import TableBoard from './TableBoard.svelte';
  import TipPanel from './TipPanel.svelte';
  import { tipFor } from './tips.ts';
  import Tools from './Tools.svelte';

  const { table }: { table: Snapshot } = $props();

  const room = $derived(roomOf(table.game));
  const news = $derived.by(followTable(() => table));

  let selection = $state<number[]>([]);
  let busy = $state(false);

  const id = $derived(table.id);
  $effect(() => void request('showing', { id, isBusy: busy }));

  const selectable = $derived(room.handKey?.(news.view) ?? news.revision);
  $effect.pre(() => {
    void selectable;
    selection = [];
  });

  // What is still playing out on the board must not be given away beside it.
  const log = $derived(busy ? table.log.slice(0, -news.fresh.length || undefined) : table.log);

  const advice = $derived(table.hint === 'thinking' ? null : table.hint);

  // A hint that is folded away stays so until the table has news, or the hint is asked for again.
  let showsHint = $derived(table.hint !== null);
  const tip = $derived(busy ? undefined : tipFor(table));
  const hasEnded = $derived(table.phase === 'over' && !busy);
  const interlude = $derived(
    table.phase !== 'over' && room.interlude?.isDue(table.view) && room.interlude,
  );
  const showsLog = $derived(app.settings.logs[table.game] ?? !room.foldsLog);
  const sideWidth = $derived.by(() => {
    if (hasEnded || interlude) return 'wide';
    return showsHint || tip || showsLog ? 'narrow' : 'none';
  });

  function foldHint(): void {
    showsHint = false;
    restFocus();
  }

  function toggleLog(): void {
    changeSettings({ logs: { ...app.settings.logs, [table.game]: !showsLog } });
  }
</script>

<RoomFrame game={table.game} subtitle={subtitleOf(table)} marks={marksOf(table)} {sideWidth}>
  {#snippet tools()}
    <Tools {table} {showsLog} ontogglelog={toggleLog} />
  {/snippet}

  {#snippet board()}
    <TableBoard {table} {news} hinted={advice?.choices[0]?.move ?? null} bind:selection bind:busy />
  {/snippet}

  {#snippet side()}
    {#if hasEnded}
      <Ending {table} />
    {:else if interlude}
      <interlude.Panel view={table.view} legalMoves={table.legalMoves} />
    {:else if showsHint}
      <HintPanel {table} {advice} onclose={foldHint} />
    {:else if tip}
      <TipPanel game={table.game} {tip} />
    {/if}
    {#if showsLog}<Log game={table.game} {log} view={table.view} />{/if}
  {/snippet}

  {#snippet foot()}
    <MoveBar {table} {busy} bind:selection />
  {/snippet}
</RoomFrame>
