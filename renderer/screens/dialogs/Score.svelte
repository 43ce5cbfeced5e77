<!-- @component View Score and Reset Score, for the game that keeps a high score. -->
<script lang="ts">
  import { catalogue, GAME_IDS } from '../../../shared/games/index.ts';
  import type { Reply } from '../../../shared/ipc.ts';
  import { app, request } from '../../app/connection.svelte.ts';
  import { currentGame } from '../../app/actions.ts';
  import { roomOf } from '../../games/index.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { figure } from '../../words/common.ts';

  const { resets, onclose }: { resets: boolean; onclose: () => void } = $props();

  const game = [currentGame(), ...GAME_IDS].find((id) => roomOf(id).ScoreSheet) ?? currentGame();
  const { ScoreSheet } = roomOf(game);
  const { title } = catalogue[game];

  let score = $state.raw<Reply<'score'> | null>(null);

  $effect(() => {
    void app.table?.revision;
    void request('score', game).then((reply) => (score = reply));
  });
</script>

{#if score && resets}
  <Confirm
    title="Reset the high score?"
    text="Your {title} high score of {figure(score.highScore)} goes back to 0. The history stays."
    yes="Reset"
    onyes={() => request('reset-score', game)}
    {onclose}
  />
{:else if score}
  <Dialog title="{title} score" {onclose}>
    {#if ScoreSheet && score.view}
      <ScoreSheet view={score.view} />
    {:else}
      <p>No game of {title} is in progress.</p>
    {/if}
    <div>
      <p class="high">High score <strong>{figure(score.highScore)}</strong></p>
      <p class="caption">The sum of all your hands since the last reset.</p>
    </div>
  </Dialog>
{/if}

<style>
  .high {
    display: flex;
    justify-content: space-between;
    font: 650 1.3rem var(--display-font);
  }
</style>
