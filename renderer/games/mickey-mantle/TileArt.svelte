<script lang="ts">
  import PlayingCard from '../../cards/PlayingCard.svelte';

  const CARDS = ['7C', '7D', '7S', '7H', 'KH'] as const;
</script>

{#each CARDS as card, index (card)}
  <div style:--place={index - 2}><PlayingCard {card} /></div>
{/each}

<style>
  div {
    --card-width: min(33cqw, 46cqh);
    position: absolute;
    top: 46%;
    left: 50%;
    translate: -50% -50%;
    rotate: calc(var(--place) * 14deg);
    transform-origin: 50% 160%;
  }
</style>
