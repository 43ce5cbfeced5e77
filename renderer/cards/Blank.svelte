<!-- @component A blank card, `--card-width` wide. What is drawn on it has a field of 250 by 350. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<svg class="card" viewBox="0 0 250 350" aria-hidden="true">{@render children()}</svg>

<style>
  .card {
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border-radius: calc(var(--card-width) * 0.075);
    background: var(--card-paper);
    /* What is drawn on it is then not laid out again when the card moves. */
    contain: strict;
    box-shadow:
      inset 0 0 0 1px var(--card-edge),
      var(--shadow-card);
  }
</style>
