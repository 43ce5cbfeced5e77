<!-- @component What can be typed in the game on screen. -->
<script lang="ts">
  import { t } from '../../../shared/words/index.ts';
  import { currentGame } from '../../app/actions.ts';
  import { app } from '../../app/connection.svelte.ts';
  import { gameScreenOf } from '../../games/index.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { loadRules } from './rules-pages.ts';
  import { typingHelp } from './typing-help.ts';

  const { onclose }: { onclose: () => void } = $props();

  const game = currentGame();
  const isExercise = app.screen.kind === 'exercise';
  const loading = Promise.all([import('./RulesPage.svelte'), loadRules(game, app.language)]);
</script>

<!-- It opens only once it is whole, and as a question does, so that a screen reader reads it out. -->
{#await loading then [{ default: RulesPage }, rules]}
  <Dialog title={t('typing.title')} width={54} isQuestion {onclose}>
    <RulesPage gameScreen={gameScreenOf(game)} markdown={typingHelp(rules, isExercise)} />
  </Dialog>
{/await}
