<script lang="ts">
  import { dialogs } from '../../app/dialogs.svelte.ts';
  import Lessons from '../../learn/Lessons.svelte';
  import Ladder from '../../progress/Ladder.svelte';
  import Medals from '../../progress/Medals.svelte';
  import Today from '../../progress/today/Today.svelte';
  import Restore from '../../record/Restore.svelte';
  import PuzzlesDialog from '../../learn/puzzles/PuzzlesDialog.svelte';
  import Abandon from '../../play/Abandon.svelte';
  import About from './About.svelte';
  import Collection from '../../progress/Collection.svelte';
  import Instructions from './Instructions.svelte';
  import NewGame from './new-game/NewGame.svelte';
  import Names from './people/Names.svelte';
  import Question from '../../play/Question.svelte';
  import Score from '../../record/Score.svelte';
  import Settings from './Settings.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import TypingHelp from './TypingHelp.svelte';

  const open = $derived(dialogs.current);
  const onclose = dialogs.close;
</script>

{#key open}
  {#if open?.name === 'new-game'}
    <NewGame firstGame={open.game} firstOptions={open.options} cheats={open.cheats} {onclose} />
  {:else if open?.name === 'abandon'}
    <Abandon newGame={open.newGame} inTheWay={open.inTheWay} onyes={open.onyes} {onclose} />
  {:else if open?.name === 'question'}
    <Question command={open.command} id={open.id} {onclose} />
  {:else if open?.name === 'view-score' || open?.name === 'reset-score'}
    <Score resets={open.name === 'reset-score'} {onclose} />
  {:else if open?.name === 'restore'}
    <Restore offer={open.offer} {onclose} />
  {:else if open?.name === 'today'}
    <Today {onclose} />
  {:else if open?.name === 'ladder'}
    <Ladder firstGame={open.game} {onclose} />
  {:else if open?.name === 'medals'}
    <Medals {onclose} />
  {:else if open?.name === 'lessons'}
    <Lessons {onclose} />
  {:else if open?.name === 'puzzles'}
    <PuzzlesDialog {onclose} />
  {:else if open?.name === 'collection'}
    <Collection {onclose} />
  {:else if open?.name === 'names'}
    <Names {onclose} />
  {:else if open?.name === 'settings'}
    <Settings {onclose} />
  {:else if open?.name === 'instructions'}
    <Instructions {onclose} />
  {:else if open?.name === 'shortcuts'}
    <Shortcuts {onclose} />
  {:else if open?.name === 'typing-help'}
    <TypingHelp {onclose} />
  {:else if open?.name === 'about'}
    <About {onclose} />
  {/if}
{/key}
