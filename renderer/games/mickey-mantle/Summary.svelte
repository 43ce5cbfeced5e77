<script lang="ts">
  import type { View } from '../../../shared/games/mickey-mantle/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import Fan from '../../cards/Fan.svelte';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import { spoken } from '../../words/cards.ts';
  import { seatsFromViewer } from './seats.ts';
  import { handText, seatName } from './words/table.ts';

  const { view }: { view: View } = $props();
</script>

<ul>
  {#each seatsFromViewer(view) as seat (seat)}
    {const cards = $derived(view.hands[seat])}
    <li>
      <p>
        <strong>{seatName(seat, view)}</strong>
        <span class="caption">{t('mickey-mantle.cards-left', { count: cards?.length ?? 0 })}</span>
      </p>
      {#if cards?.length}
        <Fan label={spoken(handText(seat, view))} {cards} spread={1.08}>
          {#snippet face(card)}<PlayingCard {card} />{/snippet}
        </Fan>
      {:else}
        <p class="out">{t('mickey-mantle.out-first')}</p>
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
