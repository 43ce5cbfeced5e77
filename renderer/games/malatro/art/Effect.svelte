<!-- @component The text of a joker, boss or item, with its figures in their colours. -->
<script lang="ts">
  const FIGURES = /([+×]?\d[\d.,]* (?:chips|multiplier)|\$\d+)/;

  const { text }: { text: string } = $props();

  function kindOf(part: string): string {
    if (part.startsWith('$')) return 'money';
    return part.endsWith('chips') ? 'chips' : 'mult';
  }
</script>

{#each text.split(FIGURES) as part, index (index)}
  {#if index % 2 === 1}<b class={kindOf(part)}>{part}</b>{:else}{part}{/if}
{/each}

<style>
  .chips {
    color: light-dark(#0f55b3, #86c2ff);
  }

  .mult {
    color: light-dark(#b01730, #ff97a3);
  }

  .money {
    color: light-dark(#7d4e0b, var(--money));
  }
</style>
