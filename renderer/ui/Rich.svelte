<!-- @component A message in which some words are bold, set aside or only for screen readers. -->
<script lang="ts">
  import { partsOf } from '../../shared/words/index.ts';
  import type { Phrase } from '../../shared/words/messages.ts';

  const { words }: { words: Phrase } = $props();
</script>

{#each partsOf(words) as { text, tag }, index (index)}
  {#if tag === 'b'}
    <b>{text}</b>
  {:else if tag}
    <span class={tag === 'unseen' ? 'for-readers' : tag}>{text}</span>
  {:else}
    {text}
  {/if}
{/each}
