<script lang="ts">
  import { CARD_NAMES, isCard } from '../../../shared/games/mille-bornes/cards.ts';
  import Face from './art/Face.svelte';
  import { purposeOf } from './words/cards.ts';

  const { card }: { card: string } = $props();
</script>

{#if isCard(card)}
  <div role="img" aria-label={CARD_NAMES[card]} title={purposeOf(card)}><Face {card} /></div>
{/if}
