<!-- @component What a command asks before it acts on the game. -->
<script lang="ts">
  import { obstacleTo, type Command } from '../../../shared/commands.ts';
  import { app } from '../../app/connection.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { EFFECTS } from '../commands.ts';

  interface Props {
    command: Command;
    /** The game that the question is about. */
    id: string;
    onclose: () => void;
  }

  const { command, id, onclose }: Props = $props();

  const DEMO = {
    title: 'Let the expert take over?',
    text: 'Your game is recorded as abandoned, which ends a winning streak. You can stop the demo and play on, but that is not counted.',
    yes: 'Start the demo',
  };
  const concession = $derived({
    title: 'Concede this game?',
    text: app.table?.counts
      ? 'It ends now and counts as a loss.'
      : 'It ends now, and is not counted.',
    yes: 'Concede',
  });

  // The computers may finish the game while the question is open.
  $effect(() => {
    if (obstacleTo(command, app.table)) onclose();
  });
</script>

<Confirm
  {...command === 'demo' ? DEMO : concession}
  no="Keep playing"
  onyes={() => EFFECTS[command](id)}
  {onclose}
/>
