<script lang="ts">
  import { untrack } from 'svelte';
  import type { Snapshot } from '../../shared/table.ts';
  import { app, changeSettings, request } from '../app/connection.svelte.ts';
  import { restFocus } from '../cards/focus.ts';
  import { gameScreenOf } from '../games/index.ts';
  import GameFrame from '../frame/GameFrame.svelte';
  import Curtain from './Curtain.svelte';
  import Reactions from './Reactions.svelte';
  import { marksOf } from './advice.ts';
  import { followExpertResult, toBeatText } from './expert-result.svelte.ts';
  import Ending from './Ending.svelte';
  import { noteOf, subtitleOf } from './heading.ts';
  import HintPanel from './HintPanel.svelte';
  import Log from './Log.svelte';
  import MoveBar from './MoveBar.svelte';
  import { followTable } from './news.svelte.ts';

  import TipPanel from './TipPanel.svelte';
  import { tipFor } from './tips.ts';
  import Tools from './Tools.svelte';

  const { table }: { table: Snapshot } = $props();

  const gameScreen = $derived(gameScreenOf(table.game));
  const news = $derived.by(followTable(() => table));

  const toBeat = $derived.by(followExpertResult(() => table));
  const note = $derived(noteOf(table) || toBeatText(table, toBeat));

  let selection = $state<number[]>([]);
  let busy = $state(false);

  const id = $derived(table.id);
  $effect(() => void request('showing', { id, isBusy: busy }));

  const selectable = $derived(gameScreen.handKey?.(news.view) ?? news.revision);
  $effect.pre(() => {
    void selectable;
    selection = [];
  });

  // What is still playing out on the board must not be given away beside it.
  const log = $derived(busy ? table.log.slice(0, -news.fresh.length || undefined) : table.log);

  const advice = $derived(table.hint === 'thinking' ? null : table.hint);

  const marks = $derived(marksOf(advice, gameScreen.words));
  // A hint that is folded away stays so until the table has news, or the hint is asked for again.
  let showsHint = $derived(table.hint !== null);
  const tip = $derived(busy ? undefined : tipFor(table));
  const hasEnded = $derived(table.phase === 'over' && !busy);
  const interlude = $derived(
    table.phase !== 'over' && gameScreen.interlude?.isDue(table.view) && gameScreen.interlude,
  );
  const showsLog = $derived(app.settings.logs[table.game] ?? !gameScreen.foldsLog);
  const sideWidth = $derived.by(() => {
    if (hasEnded || interlude) return 'wide';
    return showsHint || tip || showsLog ? 'narrow' : 'none';
  });

  // The curtain waits for a move that has just been made to land, and then leaves nothing behind it.
  const isDown = $derived(table.phase === 'curtain');
  let isCovered = $derived(isDown && untrack(() => news.fresh.length === 0));

  function foldHint(): void {
    showsHint = false;
    restFocus();
  }

  function toggleLog(): void {
    changeSettings({ logs: { ...app.settings.logs, [table.game]: !showsLog } });
  }
</script>

<GameFrame game={table.game} subtitle={subtitleOf(table)} {note} {sideWidth} {isCovered}>
  {#snippet tools()}
    <Tools {table} {showsLog} ontogglelog={toggleLog} />
  {/snippet}

  {#snippet board()}
    <!-- Each person gets a board of their own, on which nothing of the last one's can linger. -->
    {#key table.seat}
      <gameScreen.Board
        view={news.view}
        phase={table.phase}
        legalMoves={table.legalMoves}
        fresh={news.fresh}
        hinted={marks.hinted}
        named={marks.named}
        bind:selection
        bind:busy
      />
    {/key}
  {/snippet}

  {#snippet cover()}
    {#if isDown}<Curtain
        {table}
        waits={news.fresh.length > 0}
        onfallen={() => (isCovered = true)}
      />{/if}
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
</GameFrame>
{#if app.settings.reactions}<Reactions {news} />{/if}
