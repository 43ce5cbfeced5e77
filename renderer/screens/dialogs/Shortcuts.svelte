<script lang="ts">
  import { COMMAND_NAMES, COMMANDS } from '../../../shared/commands.ts';
  import { keyLabel } from '../../app/keys.ts';
  import Dialog from '../../ui/Dialog.svelte';

  const AT_THE_TABLE = [
    ['Continue', 'Enter or Space'],
    ['Move along the hand', 'Left, Right'],
    ['Go to a playable card', 'Up, Down'],
    ['First or last card', 'Home, End'],
    ['Play the card', 'Enter'],
    ['Select the card', 'Space'],
    ['Discard', 'Delete'],
    ['Type a move', 'Any letter or digit'],
    ['Next part of the table', 'Tab'],
    ['Step through a review', 'Left, Right'],
    ['Close a dialog', 'Esc'],
    ['This list', '?'],
  ];

  const COMMAND_KEYS = COMMAND_NAMES.flatMap((name) => {
    const keys = keyLabel(name);
    return keys ? [[COMMANDS[name].label, keys]] : [];
  });

  const { onclose }: { onclose: () => void } = $props();
</script>

{#snippet list(heading: string, rows: string[][])}
  <div>
    <h3 class="eyebrow">{heading}</h3>
    <dl>
      {#each rows as [action, keys] (action)}
        <dt>{action}</dt>
        <dd><kbd>{keys}</kbd></dd>
      {/each}
    </dl>
  </div>
{/snippet}

<Dialog title="Keyboard Shortcuts" width={46} {onclose}>
  <div class="columns">
    {@render list('At the table', AT_THE_TABLE)}
    {@render list('Anywhere', COMMAND_KEYS)}
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2.5rem;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.25rem 1rem;
    margin-top: 0.4rem;
  }

  dd {
    text-align: right;
  }
</style>
