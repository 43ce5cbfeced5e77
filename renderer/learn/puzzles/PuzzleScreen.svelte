<script lang="ts">
  import { untrack } from 'svelte';
  import type { PuzzleSnapshot } from '../../../shared/puzzles.ts';
  import type { TrialSnapshot } from '../../../shared/exercise.ts';
  import { say, t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { showRefusal } from '../../app/refusal.svelte.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { gameScreenOf } from '../../games/index.ts';
  import Rich from '../../ui/Rich.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { paragraph } from '../../words/common.ts';
  import { runCommand } from '../../frame/commands.ts';
  import TrialScreen from '../ExerciseScreen.svelte';
  import { lessonOf, stakesOf } from './news.ts';
  import { openPuzzle } from './open.ts';

  const { trial, puzzle }: { trial: TrialSnapshot; puzzle: PuzzleSnapshot } = $props();

  const { game, view } = $derived(trial);
  const { source, outcome, sequel, leftGame } = $derived(puzzle);
  const isTried = $derived(outcome !== null);
  const stakes = $derived(stakesOf(puzzle));
  const lesson = $derived(lessonOf(puzzle));

  const heading = $derived.by(() => {
    if (source.from === 'own-game') {
      const subtitle = t('puzzle.own-subtitle', { deal: source.deal });
      return { subtitle, title: t('puzzle.own-title'), prompt: t('puzzle.own-prompt') };
    }
    return {
      subtitle: t('puzzle.subtitle', { rating: outcome?.rating ?? puzzle.rating }),
      title: t(source.isDaily ? 'puzzles.daily' : 'puzzle.title'),
      prompt: t(`puzzle.prompt.${game}`),
    };
  });

  $effect(() => {
    if (isTried) untrack(() => voice.announce(paragraph(lesson && say(lesson), say(stakes))));
  });
</script>

<TrialScreen {trial} {...heading}>
  {#snippet tools()}
    {#if leftGame}
      <button
        class="button small"
        onclick={async () => showRefusal(await request('resume', leftGame))}
      >
        {t('puzzle.back')}
      </button>
    {/if}
    <button class="button quiet" onclick={() => runCommand('puzzles')}>
      {t('command.puzzles')}
    </button>
  {/snippet}

  {#snippet notes()}
    {#if sequel}
      <p><Sentence text={t('puzzle.sequel', { move: gameScreenOf(game).words.move(sequel, view) })} /></p>
    {/if}
    {#if lesson}<p><Rich words={lesson} /></p>{/if}
    <p class="caption"><Rich words={stakes} /></p>
    {#if source.from === 'set'}
      <p class="caption">{t('puzzle.difficulty', { difficulty: source.difficulty })}</p>
    {/if}
  {/snippet}

  {#snippet actions()}
    {#if isTried}
      <button
        class={['button arriving', { primary: trial.answer }]}
        onclick={() => openPuzzle(game, puzzle.kind)}
      >
        {t('puzzle.next')}
      </button>
    {/if}
  {/snippet}
</TrialScreen>
