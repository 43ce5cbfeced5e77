<!-- @component Says "New" beside a piece that the player has not met before. -->
<script lang="ts">
  import type { ShelfKind } from '../../../../shared/games/malatro/career.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { getNovelty } from './novelty.svelte.ts';

  const { kind, id }: { kind: ShelfKind; id: string } = $props();

  const { isNew, markMet } = getNovelty();
  const key = $derived(`${kind}:${id}`);

  $effect(() => {
    const shown = key;
    return () => markMet(shown);
  });
</script>

{#if isNew(key)}<span class="new">{t('collection.new')}</span>{/if}

<style>
  .new {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 1;
    padding: 0 0.4em;
    border-radius: 0.5em;
    background: #fff;
    color: #5b1170;
    font-size: 0.8em;
    font-weight: 800;
    line-height: 1.3;
    rotate: 8deg;
  }
</style>
