<!-- @component A position to find the best move in, for Review and for puzzles. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { TrialSnapshot } from '../../shared/exercise.ts';
  import { t } from '../../shared/words/index.ts';
  import { act } from '../app/actions.ts';
  import { request } from '../app/connection.svelte.ts';
  import { clearRefusal, refusal } from '../app/refusal.svelte.ts';
  import { playSound } from '../app/sound.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { gameScreenOf } from '../games/index.ts';
  import Sentence from '../ui/Sentence.svelte';
  import { paragraph, sentence } from '../words/common.ts';
  import RefusalMessage from '../frame/RefusalMessage.svelte';
  import GameFrame from '../frame/GameFrame.svelte';
  import Choices from '../play/Choices.svelte';
  import { keepFocusAtTable } from '../play/focus.svelte.ts';
  import Log from '../play/Log.svelte';
  import MoveBox from '../play/MoveBox.svelte';
  import SidePanel from '../play/SidePanel.svelte';
  import GradeSign from './GradeSign.svelte';

  interface Props {
    /** The screen is made afresh for each trial. */
    trial: TrialSnapshot;
    subtitle: string;
    /** Of the panel beside the board. */
    title: string;
    /** What the player is asked. It is said aloud, and stands in the panel until the first try. */
    prompt: string;
    /** For the top rail. */
    tools: Snippet;
    /** For the panel, under the verdict. */
    notes?: Snippet;
    /** For the bottom rail, after "Show the answer": the way on. */
    actions: Snippet;
  }

  const { trial, subtitle, title, prompt, tools, notes, actions }: Props = $props();

  // The answer's moves are named as in the first view. Only free moves change the board's.
  const { game, view, log } = untrack(() => trial);
  const { Board, words } = gameScreenOf(game);

  let selection = $state<number[]>([]);

  const { answer, isThinking } = $derived(trial);
  const tryCount = $derived(trial.tries.length);
  const latest = $derived(trial.tries.at(-1));
  const best = $derived(answer?.choices[0]?.move ?? null);
  const verdict = $derived(
    latest &&
      t(latest.isRight ? 'trial.right' : 'trial.wrong', {
        move: words.move(latest.move, view),
        grade: latest.grade,
      }),
  );
  const solution = $derived(
    best && best !== latest?.move && t('trial.best', { move: words.move(best, view) }),
  );
  const reason = $derived(answer && sentence(words.reason(answer.reason, view)));
  const status = $derived.by(() => {
    if (isThinking) return t('hint.thinking');
    if (answer) return t('trial.status.answered');
    return t(latest ? 'trial.status.again' : 'trial.status.open');
  });

  $effect(() => {
    void [tryCount, best];
    untrack(() => {
      clearRefusal();
      selection = [];
      voice.announce(paragraph(verdict, solution, reason) || prompt);
    });
  });

  $effect(() => {
    if (tryCount > 0) untrack(() => void playSound(latest?.isRight ? 'boost' : 'knock'));
  });

  $effect(() => {
    const told = trial.fresh.map((event) => words.event(event, trial.view));
    if (told.length > 0) untrack(() => voice.announce(paragraph(...told)));
  });

  keepFocusAtTable(
    () => trial,
    () => undefined,
  );

  const proceed = () => act({ type: 'continue', selection });
</script>

<GameFrame {game} {subtitle} {tools} sideWidth="narrow">
  {#snippet board()}
    <Board
      view={trial.view}
      legalMoves={trial.legalMoves}
      phase="deciding"
      fresh={[]}
      hinted={latest?.isRight ? latest.move : best}
      bind:selection
    />
  {/snippet}

  {#snippet side()}
    <SidePanel {title}>
      {#if latest && verdict}
        <p><GradeSign grade={latest.grade} /> <strong><Sentence text={verdict} /></strong></p>
      {:else if !answer}
        <p><Sentence text={prompt} /></p>
      {/if}
      {#if solution}<p><strong><Sentence text={solution} /></strong></p>{/if}
      {#if reason}<p><Sentence text={reason} /></p>{/if}
      {@render notes?.()}
      {#if answer}<Choices {game} advice={answer} {view} />{/if}
    </SidePanel>
    <Log {game} {log} {view} />
  {/snippet}

  {#snippet foot()}
    <div class="line">
      <RefusalMessage />
      {#if !refusal.shown}<p class="status">{status}</p>{/if}
    </div>
    {#if !answer}
      <button class="button" onclick={() => request('trial-give-up', trial.id)}>
        {t('trial.give-up')}
      </button>
    {/if}
    {@render actions()}
    <MoveBox
      {game}
      {view}
      placeholder={t('table.move-box')}
      isDeciding
      bind:selection
      onproceed={proceed}
    />
  {/snippet}
</GameFrame>

<style>
  .line {
    flex: 1;
  }

  .status {
    font-weight: 600;
    line-height: 1.2;
  }
</style>
