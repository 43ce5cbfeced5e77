<script lang="ts">
  import type { View } from '../../../shared/games/mickey-mantle/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { seatsFromViewer } from './seats.ts';
  import { seatName } from './words/table.ts';

  const { view }: { view: View } = $props();

  const leftWith = (seat: number) => view.counts[seat] ?? 0;
  const standings = $derived(seatsFromViewer(view).toSorted((a, b) => leftWith(a) - leftWith(b)));
</script>

<ol>
  {#each standings as seat (seat)}
    {const count = $derived(leftWith(seat))}
    <li class={{ own: seat === view.seat }}>
      <strong>{seatName(seat, view)}</strong>
      {count > 0 ? t('mickey-mantle.cards-left', { count }) : t('mickey-mantle.out-first')}
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    justify-content: space-between;
    padding: 0.15rem 0.4rem;
    border-top: 1px solid var(--rule);
  }

  .own {
    background: var(--paper-sunk);
  }
</style>
