<!-- @component A note beside the board, which scrolls rather than push anything away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="paper" aria-label={title} tabindex="0">
  <h2 class="eyebrow">{title}</h2>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    gap: 0.4rem;
    align-content: start;
    min-height: 4rem;
    padding: 0.6rem 0.75rem 0.7rem;
    overflow-y: auto;
    font-size: 0.95rem;
    scrollbar-width: thin;
    animation: arrive var(--quick) var(--ease);
  }

  h2 {
    color: var(--accent);
  }
</style>
