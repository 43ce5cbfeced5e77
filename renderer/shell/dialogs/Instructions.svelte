<script lang="ts">
  import { t } from '../../../shared/words/index.ts';
  import { currentGame } from '../../app/actions.ts';
  import { app } from '../../app/connection.svelte.ts';
  import { loadGameScreen } from '../../games/index.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import GameChoice from '../../ui/GameChoice.svelte';
  import { loadRules } from './rules-pages.ts';

  const { onclose }: { onclose: () => void } = $props();

  let game = $state(currentGame());
</script>

<Dialog title={t('command.instructions')} width={48} {onclose}>
  <GameChoice bind:game />
  <div class="page">
    <!-- The Markdown reader is loaded only when it is needed. -->
    {#await Promise.all( [import('./RulesPage.svelte'), loadGameScreen(game), loadRules(game, app.language)] ) then [{ default: RulesPage }, gameScreen, markdown]}
      {#key gameScreen}<RulesPage {gameScreen} {markdown} />{/key}
    {/await}
  </div>
</Dialog>

<style>
  .page {
    min-height: 80vh;
  }
</style>
