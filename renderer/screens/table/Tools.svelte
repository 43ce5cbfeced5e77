<script lang="ts">
  import { COMMANDS, keysOf, type Command } from '../../../shared/commands.ts';
  import type { Snapshot } from '../../../shared/table.ts';
  import { command } from '../../app/connection.svelte.ts';
  import { keyLabel } from '../../app/keys.ts';
  import Glyph, { type GlyphName } from '../../ui/Glyph.svelte';

  const { table }: { table: Snapshot } = $props();

  const tools = $derived<{ name: Command & GlyphName; isUseful: boolean }[]>([
    { name: 'undo', isUseful: table.canUndo },
    { name: 'redo', isUseful: table.canRedo },
    { name: 'random', isUseful: table.legalMoves.length > 0 },
    { name: 'hint', isUseful: table.phase === 'deciding' },
  ]);
</script>

<!-- A tool that is of no use now can still be pressed, and then says why. -->
{#each tools as { name, isUseful } (name)}
  <button
    class={['button quiet', { idle: !isUseful }]}
    title={keyLabel(keysOf(name) ?? '')}
    onclick={() => command(name)}
  >
    <Glyph {name} />{COMMANDS[name].label}
  </button>
{/each}

<style>
  .idle {
    color: #a39278;
  }
</style>
