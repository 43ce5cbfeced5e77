<!-- @component "Find the better move": one of a game's faults, to be played again. -->
<script lang="ts">
  import type { Lesson } from '../../../shared/review.ts';
  import type { TrialSnapshot } from '../../../shared/exercise.ts';
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { gameScreenOf } from '../../games/index.ts';
  import TrialScreen from '../ExerciseScreen.svelte';

  const { trial, lesson }: { trial: TrialSnapshot; lesson: Lesson } = $props();

  const { deal, number, count, played, isPart, grade, next } = $derived(lesson);
  const move = $derived(gameScreenOf(trial.game).words.move(played, trial.view));

  const leave = () => request('review-return', null);
  const goOn = () => (next === null ? leave() : request('review-lesson', next));
</script>

<TrialScreen
  {trial}
  subtitle={t('lesson.subtitle', { deal, number, count })}
  title={t('lesson.title')}
  prompt={t('lesson.prompt', { move, isPart, grade })}
>
  {#snippet tools()}
    <button class="button small" onclick={leave}>{t('table.back-to-review')}</button>
  {/snippet}

  {#snippet actions()}
    <button class={['button', { primary: trial.answer }]} onclick={goOn}>
      {t(next === null ? 'lesson.finish' : 'lesson.next')}
    </button>
  {/snippet}
</TrialScreen>
