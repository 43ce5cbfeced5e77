<!-- @component Says what is unusual about this game. -->
<script lang="ts">
  import type { Snapshot } from '../../../shared/table.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { MARK_NAMES } from '../../words/table.ts';
  import { runCommand } from '../commands.ts';

  const { table }: { table: Snapshot } = $props();

  const labels = $derived(
    [
      table.marks.includes('cheats') && 'Cheats on: hidden cards are shown',
      table.watched && 'Watching: not counted',
      table.practice && 'Practice: off the record',
      table.marks.includes('demo') && MARK_NAMES.demo,
    ].filter(Boolean),
  );
</script>

{#each labels as label (label)}<p>{label}</p>{/each}
{#if table.demo}
  <button class="button primary" onclick={() => runCommand('demo')}>Stop the demo</button>
{/if}
{#if table.practice}
  <button class="button primary small" onclick={() => request('review-return', null)}>
    Back to the review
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
