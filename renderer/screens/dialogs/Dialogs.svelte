<script lang="ts">
  import { catalogue } from '../../../shared/games/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { dialogs } from '../../app/dialogs.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import About from './About.svelte';
  import Instructions from './Instructions.svelte';
  import NewGame from './NewGame.svelte';
  import Score from './Score.svelte';
  import Settings from './Settings.svelte';
  import Shortcuts from './Shortcuts.svelte';

  const open = $derived(dialogs.current);
  const onclose = dialogs.close;
</script>

{#key open}
  {#if open?.name === 'new-game'}
    <NewGame firstGame={open.game} cheats={open.cheats} {onclose} />
  {:else if open?.name === 'abandon'}
    {const { order } = $derived(open)}
    <Confirm
      title="Abandon the game in progress?"
      text="Your unfinished game of {catalogue[order.game]
        .title} will be kept in the record as abandoned, which ends a winning streak."
      yes="Abandon and deal"
      no="Keep it"
      onyes={() => request('deal', { order, abandon: true })}
      {onclose}
    />
  {:else if open?.name === 'concede'}
    <Confirm
      title="Concede this game?"
      text="It ends now and counts as a loss."
      yes="Concede"
      no="Keep playing"
      onyes={() => request('concede', null)}
      {onclose}
    />
  {:else if open?.name === 'demo'}
    <Confirm
      title="Let the expert take over?"
      text="You can stop the demo and play on, but this game will no longer be counted."
      yes="Start the demo"
      no="Keep playing"
      onyes={() => request('demo', null)}
      {onclose}
    />
  {:else if open?.name === 'view-score' || open?.name === 'reset-score'}
    <Score resets={open.name === 'reset-score'} {onclose} />
  {:else if open?.name === 'settings'}
    <Settings {onclose} />
  {:else if open?.name === 'instructions'}
    <Instructions {onclose} />
  {:else if open?.name === 'shortcuts'}
    <Shortcuts {onclose} />
  {:else if open?.name === 'about'}
    <About {onclose} />
  {/if}
{/key}
