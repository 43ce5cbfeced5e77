<!-- @component A playing card named in a rules page, such as "10H". -->
<script lang="ts">
  import { isCard } from '../../shared/cards.ts';
  import PlayingCard from './PlayingCard.svelte';

  const { card }: { card: string } = $props();
</script>

{#if isCard(card)}<PlayingCard {card} />{/if}
