<!-- @component On a joker's card: what it would add to the selected cards, or else its present value. -->
<script lang="ts">
  import type { Bonus } from '../../../../shared/games/malatro/pieces.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { gainsIn } from '../words/names.ts';

  const { now, firing }: { now: Bonus | null; firing: Bonus | null } = $props();

  const gains = $derived(gainsIn(firing ?? now ?? {}));
</script>

<span class={['worth', { firing }]}>
  {#each gains as { kind, text } (kind)}
    <b class={kind} style:--length={text.length}>{text}</b>
  {:else}
    {#if firing}<b class="money">{t('malatro.row.fires')}</b>{/if}
  {/each}
</span>

<style>
  .worth {
    display: grid;
    gap: 0.15em;
    justify-items: center;
  }

  b {
    --colour: var(--mult);
    padding: 0 0.3em;
    border: 0.08em solid var(--colour);
    border-radius: 0.4em;
    background: var(--plum);
    color: #fff;
    font-size: min(1.8em, 18em / var(--length, 1));
    font-weight: 800;
    line-height: 1.25;
    white-space: nowrap;
  }

  .chips {
    --colour: var(--chips);
  }

  .money {
    --colour: var(--money);
  }

  .firing b {
    border-color: #fff;
    background: var(--colour);
    rotate: -4deg;
  }

  .firing .money {
    color: var(--brass-ink);
  }
</style>
