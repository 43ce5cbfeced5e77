<script lang="ts">
  import { COMMAND_NAMES } from '../../../shared/commands.ts';
  import { t } from '../../../shared/words/index.ts';
  import { keyLabel } from '../../app/keys.ts';
  import Dialog from '../../ui/Dialog.svelte';

  const ACTIONS = [
    'continue',
    'along',
    'playable',
    'ends',
    'play',
    'select',
    'discard',
    'type',
    'next',
    'review',
    'close',
    'list',
  ] as const;

  const atTheTable = ACTIONS.map((action) => [
    t(`shortcuts.action.${action}`),
    t(`shortcuts.keys.${action}`),
  ]);

  const anywhere = COMMAND_NAMES.flatMap((name) => {
    const keys = keyLabel(name);
    return keys ? [[t(`command.${name}`), keys]] : [];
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

<Dialog title={t('command.shortcuts')} width={46} {onclose}>
  <div class="columns">
    {@render list(t('shortcuts.at-the-table'), atTheTable)}
    {@render list(t('shortcuts.anywhere'), anywhere)}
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
