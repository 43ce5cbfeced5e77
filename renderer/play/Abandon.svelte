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

  const game = $derived(t(`${newGame.game}.title`));
  const text = $derived(t(inTheWay.counts ? 'abandon.counted' : 'abandon.uncounted', { game }));
</script>

<Confirm
  title={t('abandon.title')}
  {text}
  yes={t('abandon.yes')}
  no={t('abandon.no')}
  {onyes}
  {onclose}
/>
