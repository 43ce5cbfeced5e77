<!-- @component A note beside the board, which scrolls rather than push anything away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../shared/words/index.ts';
  import Glyph from '../ui/Glyph.svelte';

  interface Props {
    title: string;
    /** Lets the player fold it away. */
    onclose?: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="paper" aria-label={title} tabindex="0">
  <h2 class="eyebrow">{title}</h2>
  {@render children()}
  {#if onclose}
    <button class="button quiet small" aria-label={t('common.close')} onclick={onclose}>
      <Glyph name="close" />
    </button>
  {/if}
</section>

<style>
  section {
    position: relative;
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

  button {
    position: absolute;
    top: 0.2rem;
    right: 0.2rem;
  }

  h2 {
    color: var(--accent);
  }
</style>
