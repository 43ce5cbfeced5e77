<!-- @component Says what is unusual about this game. -->
<script lang="ts">
  import type { Snapshot } from '../../../shared/table.ts';
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { runCommand } from '../commands.ts';

  const { table }: { table: Snapshot } = $props();

  const labels = $derived(
    [
      table.marks.includes('cheats') && t('table.cheats'),
      table.seat === null && t('table.watching'),
      table.practice && t('table.practice'),
      table.marks.includes('demo') && t('mark.demo'),
    ].filter(Boolean),
  );
</script>

{#each labels as label (label)}<p>{label}</p>{/each}
{#if table.demo}
  <button class="button primary" onclick={() => runCommand('demo')}>{t('table.stop-demo')}</button>
{/if}
{#if table.practice}
  <button class="button primary small" onclick={() => request('review-return', null)}>
    {t('table.back-to-review')}
  </button>
{/if}

<style>
  p {
    padding: 0.25rem 0.6rem;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--wood);
    color: var(--brass-bright);
    font-size: 0.85rem;
    font-weight: 650;
    text-align: center;
  }
</style>
