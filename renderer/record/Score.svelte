<!-- @component View Score and Reset Score, for the game that keeps a high score. -->
<script lang="ts">
  import { GAME_IDS, infoOf } from '../../shared/games/index.ts';
  import type { Reply } from '../../shared/ipc.ts';
  import { gameOn } from '../../shared/screen.ts';
  import { t } from '../../shared/words/index.ts';
  import { app, request } from '../app/connection.svelte.ts';
  import { currentGame } from '../app/actions.ts';
  import { dialogs } from '../app/dialogs.svelte.ts';
  import { loadGameScreen } from '../games/index.ts';
  import type { GameScreen } from '../games/contract.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { figure } from '../words/common.ts';

  const { resets, onclose }: { resets: boolean; onclose: () => void } = $props();

  const game = [currentGame(), ...GAME_IDS].find((id) => infoOf(id).keepsScore) ?? currentGame();

  const title = t(`${game}.title`);

  let score = $state.raw<Reply<'score'> | null>(null);
  let gameScreen = $state.raw<GameScreen>();
  const past = $derived(app.table ? null : gameOn(app.screen));
  const view = $derived(past?.game === game ? past.view : score?.view);

  $effect(() => {
    void app.table?.revision;
    void Promise.all([request('score', game), loadGameScreen(game)]).then(
      (both) => ([score, gameScreen] = both),
    );
  });
</script>

{#if score && resets}
  <Confirm
    title={t('score.reset')}
    text={score.highScore === null
      ? t('score.reset-unknown', { game: title })
      : t('score.reset-text', { game: title, score: score.highScore })}
    yes={t('score.reset-yes')}
    onyes={() => request('reset-score', game)}
    {onclose}
  />
{:else if score}
  {const high = $derived(score.highScore)}
  <Dialog title={t('score.title', { game: title })} {onclose}>
    {#if gameScreen?.ScoreSheet && view}
      <gameScreen.ScoreSheet {view} />
    {:else}
      <p>{t('score.no-game', { game: title })}</p>
    {/if}
    <div>
      <p class="high">
        {t('score.high')} <strong>{high === null ? t('record.unknown') : figure(high)}</strong>
      </p>
      <p class="caption">{t(high === null ? 'record.unknown-note' : 'score.high-note')}</p>
    </div>
    {#snippet actions()}
      <button class="button" onclick={() => dialogs.open({ name: 'reset-score' })}>
        {t('command.reset-score')}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .high {
    display: flex;
    justify-content: space-between;
    font: 650 1.3rem var(--display-font);
  }
</style>
