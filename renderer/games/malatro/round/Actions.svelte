<!-- @component The buttons under the hand. -->
<script lang="ts">
  import type { Move } from '../../../../shared/games/malatro/moves.ts';
  import type { View } from '../../../../shared/games/malatro/types.ts';
  import { HAND_ORDERS } from '../../../../shared/settings.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { keepFocus } from '../../../cards/focus.ts';
  import Choice from '../../../ui/Choice.svelte';
  import HintFlag from '../art/HintFlag.svelte';
  import type { Order } from '../sorting.ts';

  const orders = $derived(
    HAND_ORDERS.map((value) => ({ value, label: t(`malatro.round.by.${value}`) })),
  );

  type CardMove = Extract<Move, { places: unknown }>;

  interface Props {
    view: View;
    hint: { verb: Move['verb']; places: readonly number[] } | null;
    isOpen: boolean;
    spend: (verb: CardMove['verb']) => unknown;
    selection: number[];
    order: Order;
  }

  let { view, hint, isOpen, spend, selection = $bindable(), order = $bindable() }: Props = $props();
</script>

{#snippet action(verb: CardMove['verb'], label: string, left: number)}
  <button
    class={['key', verb, { idle: selection.length === 0 || left === 0 }]}
    data-drop={verb}
    onmousedown={keepFocus}
    onclick={() => spend(verb)}
  >
    {label}
    {#if hint?.verb === verb}<HintFlag />{/if}
  </button>
{/snippet}

<div class="actions">
  <div class="sort">
    <Choice label={t('malatro.round.sort')} hideLabel options={orders} bind:value={order} />
  </div>
  {@render action('play', t('malatro.round.play'), view.playsLeft)}
  {@render action('discard', t('malatro.round.discard'), view.discardsLeft)}
  {#if hint && isOpen}
    <button
      class="button aside"
      onmousedown={keepFocus}
      onclick={() => (selection = [...hint.places])}
    >
      {t('malatro.round.select-hinted')}
    </button>
  {:else if selection.length > 0}
    <button class="button aside" onmousedown={keepFocus} onclick={() => (selection = [])}>
      {t('malatro.round.clear')}
    </button>
  {/if}
</div>

<style>
  .actions {
    display: grid;
    grid-template-columns: 1fr auto auto 1fr;
    gap: calc(var(--unit) * 1.5);
    align-items: center;
  }

  .sort {
    --paper-sunk: var(--plum);
    --rule: var(--plum-edge);
    justify-self: start;
    font-size: 0.9em;
  }

  .actions .key {
    width: calc(var(--unit) * 22);
    padding-inline: 0;
  }

  .play {
    --key: var(--chips);
  }

  .discard {
    --key: var(--mult);
  }

  .aside {
    justify-self: end;
    font-size: 0.9em;
  }
</style>
