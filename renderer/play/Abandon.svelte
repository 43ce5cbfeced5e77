<!-- @component Asks before a deal takes the place of a game in progress. -->
<script lang="ts">
  import type { InTheWay, NewGameRequest } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import Confirm from '../ui/Confirm.svelte';

  interface Props {
    newGame: NewGameRequest;
    inTheWay: InTheWay;
    onyes: () => void;
    onclose: () => void;
  }

  const { newGame, inTheWay, onyes, onclose }: Props = $props();

  const words = $derived.by(() => {
    const { counts, daily, glance } = inTheWay;
    const game = t(`${newGame.game}.title`);
    if (glance) {
      const text = t('glance.cost', { game, isFirst: glance === 'first-try' });
      return { title: t('glance.leave'), text, yes: t('glance.leave-yes') };
    }
    const text = t(counts ? 'abandon.counted' : 'abandon.uncounted', { daily, game });
    return { title: t('abandon.title'), text, yes: t('abandon.yes') };
  });
</script>

<Confirm {...words} no={t('abandon.no')} {onyes} {onclose} />
