<script lang="ts">
  import type { View } from '../../../shared/games/mickey-mantle/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import ScoreSheet from './ScoreSheet.svelte';
  import { standings } from './seats.ts';
  import { seatName } from './words/table.ts';

  const { view }: { view: View } = $props();
</script>

{#if view.match}
  <ScoreSheet {view} match={view.match} />
{:else}
  <ol>
    {#each standings(view) as seat (seat)}
      {const count = $derived(view.counts[seat] ?? 0)}
      <li class={{ own: seat === view.seat }}>
        <strong>{seatName(seat, view)}</strong>
        {count > 0 ? t('mickey-mantle.cards-left', { count }) : t('mickey-mantle.out-first')}
      </li>
    {/each}
  </ol>
{/if}

<style>
  li {
    display: flex;
    gap: 0.5rem;
    justify-content: space-between;
    padding: 0.15rem 0.4rem;
    border-top: 1px solid var(--rule);
    white-space: nowrap;
  }

  strong {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .own {
    background: var(--paper-sunk);
  }
</style>
