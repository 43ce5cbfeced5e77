<script lang="ts">
  import { t } from '../../../shared/words/index.ts';
  import Glyph from '../../ui/Glyph.svelte';

  let { page = $bindable(), last }: { page: number; last: number } = $props();
</script>

<!-- Never `disabled`, which would drop the keyboard's focus on reaching either end. -->
{#snippet turn(glyph: 'first' | 'previous' | 'next' | 'last', to: number)}
  <button
    class="button small quiet"
    aria-label={t(`history.turn.${glyph}`)}
    aria-disabled={to === page}
    onclick={() => (page = to)}
  >
    <Glyph name={glyph} />
  </button>
{/snippet}

<nav aria-label={t('history.pages')}>
  {@render turn('first', 0)}
  {@render turn('previous', Math.max(0, page - 1))}
  <span class="caption" aria-live="polite">
    {t('history.page', { page: page + 1, last: last + 1 })}
  </span>
  {@render turn('next', Math.min(last, page + 1))}
  {@render turn('last', last)}
</nav>

<style>
  nav {
    display: flex;
    gap: 0.2rem;
    align-items: center;
  }
</style>
