<!-- @component An exercise: a puzzle, a move of "Find the better move", or a guided game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ExerciseSnapshot } from '../../shared/exercise.ts';
  import { say, t } from '../../shared/words/index.ts';
  import type { Phrase } from '../../shared/words/messages.ts';
  import { act } from '../app/actions.ts';
  import { app, request } from '../app/connection.svelte.ts';
  import { clearRefusal, refusal, showRefusal } from '../app/refusal.svelte.ts';
  import { playSound } from '../app/sound.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { gameScreenOf } from '../games/index.ts';
  import IdeaLink from '../play/IdeaLink.svelte';
  import { soundOut } from '../play/news.svelte.ts';
  import Rich from '../ui/Rich.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { paragraph } from '../words/common.ts';
  import { runCommand } from '../frame/commands.ts';
  import RefusalMessage from '../frame/RefusalMessage.svelte';
  import GameFrame from '../frame/GameFrame.svelte';
  import Choices from '../play/Choices.svelte';
  import { keepFocusAtTable } from '../play/focus.svelte.ts';
  import Log from '../play/Log.svelte';
  import MoveBox from '../play/MoveBox.svelte';
  import SidePanel from '../play/SidePanel.svelte';
  import GradeSign from './GradeSign.svelte';
  import { marksOf, reasonOf } from '../play/advice.ts';

  /** The screen is made afresh for each step, except in a guided game. */
  const { step }: { step: ExerciseSnapshot } = $props();

  // The answer's moves are named as in the first view. Only free moves change a puzzle's.
  const { game, view, words: firstWords } = untrack(() => step);
  const { Board, words } = gameScreenOf(game);

  let selection = $state<number[]>([]);
  let busy = $state(false);

  function withMoveNamed({ key, values }: Phrase): Phrase {
    const move = typeof values?.move === 'string' && { move: words.move(values.move, view) };
    return { key, values: { ...values, ...move } };
  }

  const { answer, isThinking, guide } = $derived(step);
  /** In a guided game, the next sentence waits until the table is still. */
  const isPlayingOn = $derived(guide !== null && (isThinking || busy));
  const { title, subtitle, notes, next, command } = $derived(step.words);
  const prompt = $derived(isPlayingOn ? '' : say(withMoveNamed(step.words.prompt)));
  const hasGoal = $derived(step.legalMoves.length > 0 || isPlayingOn);
  const asked = $derived(isPlayingOn ? null : guide?.asked);
  const isWon = $derived(guide !== null && !hasGoal);
  const isTried = $derived(step.tries.length > 0 || answer !== null);
  const tryCount = $derived(step.tries.length);
  const latest = $derived(step.tries.at(-1));
  const best = $derived(answer?.choices[0]?.move ?? null);
  const verdict = $derived(
    latest &&
      t(latest.isRight ? 'exercise.right' : 'exercise.wrong', {
        move: words.move(latest.move, view),
        grade: latest.grade,
      }),
  );
  const solution = $derived(
    best && best !== latest?.move && t('exercise.best', { move: words.move(best, view) }),
  );
  const reason = $derived(answer && reasonOf(answer, view, words));
  const idea = $derived(hasGoal ? (answer?.idea ?? step.words.idea) : undefined);
  const status = $derived.by(() => {
    if (!hasGoal) return '';
    if (guide) return t(isPlayingOn ? 'lessons.status.watch' : 'lessons.status.move');
    if (isThinking) return t('hint.thinking');
    if (answer) return t('exercise.status.answered');
    return t(latest ? 'exercise.status.again' : 'exercise.status.open');
  });

  $effect(() => {
    const now = step;
    const told = now.fresh.map((event) => words.event(event, now.view));
    if (told.length === 0) return;
    untrack(() => {
      voice.announce(paragraph(...told));
      soundOut(now);
    });
  });

  $effect(() => {
    if (!isWon) return;
    untrack(() => {
      void playSound('win');
      voice.celebrate(t('lessons.won'));
    });
  });

  $effect(() => {
    void [tryCount, best, asked, isWon];
    untrack(() => {
      clearRefusal();
      selection = [];
      const told = paragraph(verdict, solution, reason);
      voice.announce(hasGoal ? told || prompt : paragraph(prompt, told));
    });
  });

  $effect(() => {
    if (tryCount > 0) untrack(() => void playSound(latest?.isRight ? 'boost' : 'knock'));
  });

  // The first try brings notes, such as what it did to the rating.
  $effect(() => {
    if (!isTried || !hasGoal) return;
    untrack(() => {
      const known = firstWords.notes.map(({ text }) => text.key);
      const fresh = notes.filter(({ text }) => !known.includes(text.key));
      if (fresh.length > 0)
        voice.announce(paragraph(...fresh.map(({ text }) => say(withMoveNamed(text)))));
    });
  });

  keepFocusAtTable(
    () => [step, busy],
    () => undefined,
  );

  const goOn = async () => showRefusal(await request('exercise-next', step.id));
  const proceed = () => (hasGoal ? act({ type: 'continue', selection }) : goOn());
</script>

{#snippet noted()}
  {#each notes as { text, isCaption }, place (place)}
    <p class={{ caption: isCaption }}>
      {#if text.values?.move}<Sentence text={say(withMoveNamed(text))} />{:else}<Rich
          words={text}
        />{/if}
    </p>
  {/each}
{/snippet}

<GameFrame {game} subtitle={say(subtitle)} sideWidth={hasGoal || guide ? 'narrow' : 'wide'}>
  {#snippet tools()}
    {#if app.screen.back}
      <button class="button small" onclick={async () => showRefusal(await request('back', null))}>
        {t(`back.${app.screen.back}`)}
      </button>
    {/if}
    {#if command}
      <button class="button quiet" onclick={() => runCommand(command)}>
        {t(`command.${command}`)}
      </button>
    {/if}
  {/snippet}

  {#snippet board()}
    <Board
      view={step.view}
      legalMoves={step.legalMoves}
      phase={step.legalMoves.length > 0 ? 'deciding' : 'review'}
      fresh={step.fresh}
      hinted={asked ?? (latest?.isRight ? latest.move : best)}
      named={marksOf(answer, words).named}
      bind:selection
      bind:busy
    />
  {/snippet}

  {#snippet side()}
    <SidePanel title={say(title)}>
      {#if latest && verdict}
        <p><GradeSign grade={latest.grade} /> <strong><Sentence text={verdict} /></strong></p>
      {:else if !hasGoal || guide}
        <p class={{ guide }}><strong><Sentence text={prompt} /></strong></p>
        {@render noted()}
      {:else if !answer}
        <p><Sentence text={prompt} /></p>
      {/if}
      {#if solution}<p><strong><Sentence text={solution} /></strong></p>{/if}
      {#if reason}<p><Sentence text={reason} /></p>{/if}
      {#if idea}<p>{t('habit.idea')} <IdeaLink {game} {idea} /></p>{/if}
      {#if hasGoal}{@render noted()}{/if}
      {#if answer && hasGoal}<Choices {game} advice={answer} {view} />{/if}
    </SidePanel>
    {#if hasGoal}<Log {game} log={step.log} view={step.view} />{/if}
  {/snippet}

  {#snippet foot()}
    <div class="line">
      <RefusalMessage />
      {#if !refusal.shown}<p class="status">{status}</p>{/if}
    </div>
    {#if hasGoal && !answer && !guide}
      <button class="button" onclick={() => request('exercise-give-up', step.id)}>
        {t('exercise.give-up')}
      </button>
    {/if}
    {#if next && !isPlayingOn}
      <button
        class={['button', { primary: answer || !hasGoal, arriving: !firstWords.next }]}
        onclick={goOn}
      >
        {say(next)}
      </button>
    {/if}
    <MoveBox
      {game}
      view={step.view}
      placeholder={t('table.move-box')}
      isDeciding
      bind:selection
      onproceed={proceed}
    />
  {/snippet}
</GameFrame>

<style>
  /* The panel keeps its height from one sentence to the next. */
  .guide {
    min-height: 7lh;
    font-size: 1.1em;
  }

  .line {
    flex: 1;
  }

  .status {
    font-weight: 600;
    line-height: 1.2;
  }
</style>
