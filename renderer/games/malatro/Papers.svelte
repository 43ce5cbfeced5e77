<!-- @component The buttons that open the list of combinations and all that is in force in a Run. -->
<script lang="ts">
  import type { View } from '../../../shared/games/malatro/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { keepFocus } from '../../cards/focus.ts';
  import Terms from './campaign/Terms.svelte';
  import Paytable from './Paytable.svelte';

  const { view }: { view: View } = $props();

  let open = $state<'combinations' | 'terms' | null>(null);

  const close = () => (open = null);
</script>

{#snippet opener(paper: typeof open, label: string)}
  <button
    class="plaque"
    aria-haspopup="dialog"
    onmousedown={keepFocus}
    onclick={() => (open = paper)}
  >
    {label}
  </button>
{/snippet}

{@render opener('combinations', t('malatro.round.combinations'))}
{#if view.run?.campaign}
  {@render opener('terms', t('malatro.terms.title'))}
  {#if open === 'terms'}
    <Terms run={view.run} terms={view.run.campaign.terms} onclose={close} />
  {/if}
{/if}
{#if open === 'combinations'}<Paytable {view} onclose={close} />{/if}

<style>
  button {
    padding: 0.45em 0.4em;
    color: var(--plum-soft);
    font-size: 0.92em;
    font-weight: 650;
    white-space: nowrap;
  }

  button:hover {
    border-color: var(--brass);
    color: #fff;
  }
</style>
