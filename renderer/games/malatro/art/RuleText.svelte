<!-- @component The text of a joker, boss or item, with its figures in their colours. -->
<script lang="ts">
  import { partsOf } from '../../../../shared/words/index.ts';
  import type { Phrase } from '../../../../shared/words/messages.ts';

  const { text }: { text: Phrase } = $props();
</script>

{#each partsOf(text) as part, index (index)}
  {#if part.tag}<b class={part.tag}>{part.text}</b>{:else}{part.text}{/if}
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
