<!-- @component Text in which "9♠" stands out as a small card. -->
<script lang="ts">
  import { SUIT_SYMBOLS, SUITS } from '../../shared/cards.ts';
  import { CARD_LABEL, spoken } from '../words/cards.ts';

  const { text }: { text: string } = $props();

  const suitIn = (part: string) => SUITS.find((suit) => part.endsWith(SUIT_SYMBOLS[suit]));
</script>

{#each text.split(CARD_LABEL) as part, index (index)}
  {const suit = $derived(index % 2 === 1 && suitIn(part))}
  {#if suit}<b role="img" aria-label={spoken(part)} style:color="var(--suit-{suit})">
      {part}
    </b>{:else}{part}{/if}
{/each}

<style>
  b {
    padding: 0 0.25em;
    border-radius: 0.25em;
    background: var(--card-paper);
    box-shadow: 0 0 0 1px var(--card-edge);
    font-family: var(--display-font);
    font-weight: 650;
    white-space: nowrap;
  }
</style>
