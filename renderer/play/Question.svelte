<!-- @component What a command asks before it acts on the game. -->
<script lang="ts">
  import { obstacleTo, type Command } from '../../shared/commands.ts';
  import { infoOf } from '../../shared/games/index.ts';
  import { isOwnersSide } from '../../shared/seats.ts';
  import type { Snapshot } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import { app } from '../app/connection.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import { paragraph } from '../words/common.ts';
  import { ownersName } from '../words/seats.ts';
  import { EFFECTS } from '../frame/commands.ts';

  interface Props {
    command: Command;
    /** The game that the question is about. */
    id: string;
    onclose: () => void;
  }

  const { command, id, onclose }: Props = $props();

  function concessionText({ game, options, seats, seat, counts, passing }: Snapshot): string {
    if (!passing) return t(counts ? 'question.concede-counted' : 'question.concede-uncounted');
    const isLoss = counts && isOwnersSide(seat ?? 0, seats, infoOf(game).seating(options).teams);
    return isLoss
      ? t('question.concede-owner', { name: ownersName() })
      : t('question.concede-rival');
  }

  function demoText({ game, glance, passing }: Snapshot): string {
    if (glance) {
      const cost = t('glance.cost', { game: t(`${game}.title`), isFirst: glance === 'first-try' });
      return paragraph(cost, t('glance.demo'));
    }
    return passing ? t('question.demo-shared', { name: ownersName() }) : t('question.demo-text');
  }

  const demo = $derived({
    title: t('question.demo'),
    text: app.table ? demoText(app.table) : '',
    yes: t('question.demo-yes'),
  });
  const concession = $derived({
    title: t('question.concede'),
    text: app.table ? concessionText(app.table) : '',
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
