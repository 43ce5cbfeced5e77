<!-- @component Asks before a deal takes the place of a game in progress. -->
<script lang="ts">
  import type { InTheWay, NewGameRequest } from '../../../shared/table.ts';
  import { t } from '../../../shared/words/index.ts';
  import { deal } from '../../app/actions.ts';
  import Confirm from '../../ui/Confirm.svelte';

  interface Props {
    newGame: NewGameRequest;
    inTheWay: InTheWay;
    onclose: () => void;
  }

  const { newGame, inTheWay, onclose }: Props = $props();

  const text = $derived.by(() => {
    const { counts, daily } = inTheWay;
    const game = t(`${newGame.game}.title`);
    return t(counts ? 'abandon.counted' : 'abandon.uncounted', { daily, game });
  });
</script>

<Confirm
  title={t('abandon.title')}
  {text}
  yes={t('abandon.yes')}
  no={t('abandon.no')}
  onyes={() => deal(newGame, inTheWay.id)}
  {onclose}
/>
