<script lang="ts">
  import type { View } from '../../../shared/games/mickey-mantle/types.ts';
  import { spoken } from '../../app/voice.svelte.ts';
  import Fan from '../../cards/Fan.svelte';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import { counted } from '../../words/common.ts';
  import { handText, seatName } from './words.ts';

  const { view }: { view: View } = $props();
</script>

<ul>
  {#each view.hands as cards, seat (seat)}
    <li>
      <p>
        <strong>{seatName(seat, view)}</strong>
        <span class="caption">{counted(cards?.length ?? 0, 'card')} left</span>
      </p>
      {#if cards?.length}
        <Fan label={spoken(handText(seat, view))} {cards} spread={1.08}>
          {#snippet face(card)}<PlayingCard {card} />{/snippet}
        </Fan>
      {:else}
        <p class="out">Out first</p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    --card-width: min(3.6rem, 9cqh);
    --fan-align: start;
    display: grid;
    grid-template-columns: 7rem minmax(0, 1fr);
    align-items: center;
    padding: 0.3rem 0;
    border-top: 1px solid var(--rule);
  }

  strong {
    display: block;
  }

  .out {
    color: var(--accent);
    font: 650 1.3rem var(--display-font);
  }
</style>
