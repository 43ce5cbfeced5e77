<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../shared/words/index.ts';
  import Glyph from './Glyph.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** In rem. */
    width?: number;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, onclose, width = 34, children, actions }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  /** The event comes a frame after Escape, when another dialog may have taken this one's place. */
  function closed({ currentTarget }: { currentTarget: HTMLDialogElement }): void {
    if (currentTarget.isConnected) onclose();
  }
</script>

<dialog
  class="paper"
  style:width="{width}rem"
  aria-labelledby={id}
  onclose={closed}
  {@attach showModal}
>
  <h2 {id}>{title}</h2>
  <!-- It may scroll, so the keyboard must be able to reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" tabindex="0">{@render children()}</div>
  {#if actions}
    <div class="actions">{@render actions()}</div>
  {/if}
  <button class="button quiet close" aria-label={t('common.close')} onclick={onclose}>
    <Glyph name="close" />
  </button>
</dialog>

<style>
  dialog {
    max-width: 94vw;
    max-height: 94vh;
    padding: 0;
    box-shadow: var(--shadow-panel);
    animation: arrive var(--quick) var(--ease);
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  dialog::backdrop {
    background: rgb(12 7 4 / 0.62);
  }

  h2 {
    padding: 1.1rem 3.5rem 0.5rem 1.5rem;
    font-size: 1.55rem;
  }

  .body {
    display: grid;
    gap: 0.9rem;
    align-content: start;
    padding: 0.4rem 1.5rem 1.2rem;
    overflow-y: auto;
    outline: none;
  }

  .body:focus-visible {
    box-shadow: inset 0.2rem 0 var(--focus);
  }

  .actions {
    display: flex;
    gap: 0.6rem;
    justify-content: end;
    padding: 0.8rem 1.5rem;
    border-top: 1px solid var(--rule);
    background: var(--paper-sunk);
  }

  .close {
    position: absolute;
    top: 0.9rem;
    right: 0.9rem;
  }
</style>
