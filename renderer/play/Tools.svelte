<script lang="ts">
  import { obstacleTo } from '../../shared/commands.ts';
  import type { Snapshot } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import { keyLabel } from '../app/keys.ts';
  import { trailing } from '../app/trailing.svelte.ts';
  import Glyph from '../ui/Glyph.svelte';
  import { runCommand } from '../frame/commands.ts';

  const TOOLS = ['undo', 'redo', 'random', 'hint'] as const;

  interface Props {
    table: Snapshot;
    showsLog: boolean;
    ontogglelog: () => void;
  }

  const { table, showsLog, ontogglelog }: Props = $props();
  const shown = $derived.by(trailing(() => table));
</script>

<!-- A tool that is not available can still be pressed, and then says why. -->
{#each TOOLS as name (name)}
  <button
    class={['button quiet', name, { daily: table.daily }]}
    aria-disabled={obstacleTo(name, shown) !== null}
    title={keyLabel(name)}
    onclick={() => runCommand(name)}
  >
    <Glyph {name} /><span>{t(`command.${name}`)}</span>
  </button>
{/each}
<button class="button quiet" aria-expanded={showsLog} onclick={ontogglelog}>
  <Glyph name={showsLog ? 'fold' : 'unfold'} />{t('table.log')}
</button>

<style>
  /* With large text in a small window, the two arrows that everyone knows go without their words. */
  @container rail (width < 66rem) {
    .undo span,
    .redo span {
      position: absolute;
      opacity: 0;
      pointer-events: none;
    }
  }

  /* A daily deal needs their room for the mark to beat. */
  @container rail (width < 80rem) {
    .daily:is(.undo, .redo) span {
      position: absolute;
      opacity: 0;
      pointer-events: none;
    }
  }
</style>
