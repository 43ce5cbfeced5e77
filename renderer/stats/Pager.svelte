<script lang="ts">
  import Glyph, { type GlyphName } from '../ui/Glyph.svelte';
  import { figure } from '../words/common.ts';

  let { page = $bindable(), last }: { page: number; last: number } = $props();
</script>

<!-- Never `disabled`, which would drop the keyboard's focus on reaching either end. -->
{#snippet turn(label: string, glyph: GlyphName, to: number)}
  <button
    class="button small quiet"
    aria-label={label}
    aria-disabled={to === page}
    onclick={() => (page = to)}
  >
    <Glyph name={glyph} />
  </button>
{/snippet}

<nav aria-label="Pages of the history">
  {@render turn('Newest games', 'first', 0)}
  {@render turn('Newer games', 'previous', Math.max(0, page - 1))}
  <span class="caption" aria-live="polite">Page {figure(page + 1)} of {figure(last + 1)}</span>
  {@render turn('Older games', 'next', Math.min(last, page + 1))}
  {@render turn('Oldest games', 'last', last)}
</nav>

<style>
  nav {
    display: flex;
    gap: 0.2rem;
    align-items: center;
  }
</style>
