<!-- @component The second step of a discard, under the hand. -->
<script lang="ts">
  import { t } from '../../../shared/words/index.ts';
  import type { Discarding } from './discarding.svelte.ts';
  import type { Piece } from './layout.ts';
  import { nameOf } from './words/cards.ts';

  interface Props {
    discarding: Discarding;
    onconfirm: (piece: Piece) => void;
    onkeep: () => void;
  }

  const { discarding, onconfirm, onkeep }: Props = $props();

  let confirmButton = $state<HTMLElement>();

  const { proposed, isChoosing } = $derived(discarding);

  export function focus(): void {
    confirmButton?.focus();
  }

  function onConfirmKey(event: KeyboardEvent): void {
    const isDelete = event.key === 'Delete' || event.key === 'Backspace';
    if (isDelete && !event.repeat) confirmButton?.click();
    if (event.key.startsWith('Arrow')) onkeep();
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Escape' && (proposed || isChoosing)) onkeep();
  }
</script>

<svelte:window {onkeydown} />

<div>
  {#if proposed}
    <button
      class="button primary"
      bind:this={confirmButton}
      onclick={() => onconfirm(proposed)}
      onkeydown={onConfirmKey}
    >
      {t('mille-bornes.move.discard', { card: nameOf(proposed.card) })}
    </button>
    <button class="button" onclick={onkeep}>{t('mille-bornes.keep-one')}</button>
  {:else if isChoosing}
    <strong>{t('mille-bornes.discard-choose')}</strong>
    <button class="button" onclick={onkeep}>{t('mille-bornes.keep-all')}</button>
  {/if}
</div>

<style>
  div {
    --brass: #f2bd42;
    --brass-bright: #f7dc96;
    display: flex;
    gap: 0.7em;
    align-items: center;
    justify-content: center;
  }

  .button {
    padding-block: 0.1em;
  }
</style>
