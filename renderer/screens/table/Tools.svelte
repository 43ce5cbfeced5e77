<script lang="ts">
  import { obstacleTo } from '../../../shared/commands.ts';
  import type { Snapshot } from '../../../shared/table.ts';
  import { t } from '../../../shared/words/index.ts';
  import { keyLabel } from '../../app/keys.ts';
  import Glyph from '../../ui/Glyph.svelte';
  import { runCommand } from '../commands.ts';

  const TOOLS = ['undo', 'redo', 'random', 'hint'] as const;

  const { table }: { table: Snapshot } = $props();
</script>

<!-- A tool that is not available can still be pressed, and then says why. -->
{#each TOOLS as name (name)}
  <button
    class="button quiet"
    aria-disabled={obstacleTo(name, table) !== null}
    title={keyLabel(name)}
    onclick={() => runCommand(name)}
  >
    <Glyph {name} />{t(`command.${name}`)}
  </button>
{/each}
