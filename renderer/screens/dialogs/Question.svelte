<!-- @component What a command asks before it acts on the game. -->
<script lang="ts">
  import { obstacleTo, type Command } from '../../../shared/commands.ts';
  import { t } from '../../../shared/words/index.ts';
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

  const demo = {
    title: t('question.demo'),
    text: t('question.demo-text'),
    yes: t('question.demo-yes'),
  };
  const concession = $derived({
    title: t('question.concede'),
    text: app.table?.counts ? t('question.concede-counted') : t('question.concede-uncounted'),
    yes: t('command.concede'),
  });

  // The computers may finish the game while the question is open.
  $effect(() => {
    if (obstacleTo(command, app.table)) onclose();
  });
</script>

<Confirm
  {...command === 'demo' ? demo : concession}
  no={t('question.no')}
  onyes={() => EFFECTS[command](id)}
  {onclose}
/>
