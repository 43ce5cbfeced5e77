<!-- @component Shown in place of the charts until there is something to chart. -->
<script lang="ts">
  import type { Filter } from '../../../shared/record.ts';
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import { isNarrowed } from './words.ts';

  const { filter, onwiden }: { filter: Filter; onwiden: () => void } = $props();
</script>

<section class="paper">
  <span class="emblem"><Icon name="game-icons:poker-hand" /></span>
  {#if isNarrowed(filter)}
    <h2>{t('stats.no-match')}</h2>
    <button class="button" onclick={onwiden}>{t('stats.show-all')}</button>
  {:else}
    <h2>{t('stats.first-game', { game: t(`${filter.game}.title`) })}</h2>
    <p class="caption">{t('stats.first-game-note')}</p>
    <button class="button primary" onclick={() => request('set-up', filter.game)}>
      {t('stats.start')}
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.6rem;
    justify-items: center;
    padding: 1.8rem;
    text-align: center;
  }

  .emblem {
    width: 5.5rem;
    color: var(--accent);
  }
</style>
