<script lang="ts">
  import { isCard } from '../../../shared/games/mille-bornes/cards.ts';
  import Face from './art/Face.svelte';
  import { nameOf, purposeOf } from './words/cards.ts';

  const { card }: { card: string } = $props();
</script>

{#if isCard(card)}
  <div role="img" aria-label={nameOf(card)} title={purposeOf(card)}><Face {card} /></div>
{/if}
