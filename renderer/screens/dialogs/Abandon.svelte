<!-- @component Asks before a deal takes the place of a game in progress. -->
<script lang="ts">
  import { catalogue } from '../../../shared/games/index.ts';
  import type { InTheWay, Order } from '../../../shared/table.ts';
  import { deal } from '../../app/actions.ts';
  import Confirm from '../../ui/Confirm.svelte';

  interface Props {
    order: Order;
    inTheWay: InTheWay;
    onclose: () => void;
  }

  const { order, inTheWay, onclose }: Props = $props();

  const text = $derived.by(() => {
    const { counts, daily } = inTheWay;
    const game = `Your unfinished ${daily ? 'daily deal' : 'game'} of ${catalogue[order.game].title}`;
    if (!counts) return `${game} is not counted, but you will not be able to go back to it.`;
    return `${game} will be kept in the record as abandoned, which ends a winning streak.`;
  });
</script>

<Confirm
  title="Abandon the game in progress?"
  {text}
  yes="Abandon and deal"
  no="Keep it"
  onyes={() => deal(order, inTheWay.id)}
  {onclose}
/>
