<!-- @component What stands in for the charts until there is something to chart. -->
<script lang="ts">
  import { catalogue } from '../../shared/games/index.ts';
  import type { Filter } from '../../shared/record.ts';
  import { request } from '../app/connection.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import { isNarrowed } from './words.ts';

  const { filter, onwiden }: { filter: Filter; onwiden: () => void } = $props();
</script>

<section class="paper">
  <span class="emblem"><Icon name="game-icons:poker-hand" /></span>
  {#if isNarrowed(filter)}
    <h2>No games match these filters</h2>
    <button class="button" onclick={onwiden}>Show all games</button>
  {:else}
    <h2>Your first game of {catalogue[filter.game].title} is waiting</h2>
    <p class="caption">Finish one, and your win rate, streaks and charts will grow here.</p>
    <button class="button primary" onclick={() => request('set-up', filter.game)}>
      Start a game
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.6rem;
    justify-items: center;
    padding: 1.8rem;
    text-align: center;
  }

  .emblem {
    width: 5.5rem;
    color: var(--accent);
  }
</style>
