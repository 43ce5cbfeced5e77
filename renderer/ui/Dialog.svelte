<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../../shared/words/index.ts';
  import { clearRefusal } from '../app/refusal.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { paragraph, sentence } from '../words/common.ts';
  import Announcer from './Announcer.svelte';
  import Glyph from './Glyph.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** In rem. */
    width?: number;
    /** A question is read out whole as it opens. */
    isQuestion?: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, onclose, width = 34, isQuestion = false, children, actions }: Props = $props();
  const id = $props.id();

  /** The body says the title as it takes the focus. When a button takes it, Orca may say nothing. */
  function introduce(dialog: HTMLDialogElement, focused: HTMLElement): void {
    const control = (focused.querySelector('.for-readers') ?? focused).textContent.trim();
    const question = isQuestion && dialog.querySelector<HTMLElement>('.body')?.innerText;
    voice.announce(paragraph(sentence(title), question, t('app.focus', { control })));
  }

  function showModal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    voice.forget();
    clearRefusal();
    dialog.showModal();
    const first = dialog.querySelector<HTMLElement>('[data-first-focus]');
    first?.focus();
    if (first) introduce(dialog, first);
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
  role={isQuestion ? 'alertdialog' : null}
  aria-labelledby={id}
  aria-describedby={isQuestion ? `${id}-body` : null}
  onclose={closed}
  {@attach (dialog) => untrack(() => showModal(dialog))}
>
  <h2 {id}>{title}</h2>
  <!-- It may scroll, so the keyboard must be able to reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    id="{id}-body"
    class="body"
    role={isQuestion ? null : 'group'}
    aria-labelledby={isQuestion ? null : id}
    tabindex="0"
  >
    {@render children()}
  </div>
  {#if actions}
    <div class="actions">{@render actions()}</div>
  {/if}
  <button class="button quiet close" aria-label={t('common.close')} onclick={onclose}>
    <Glyph name="close" />
  </button>
  <Announcer inDialog />
</dialog>

<style>
  dialog {
    max-width: 94vw;
    max-height: 97vh;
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
    padding: min(1.1rem, 2vh) 3.5rem min(0.5rem, 0.6vh) 1.5rem;
    font-size: 1.55rem;
  }

  .body {
    display: grid;
    gap: 0.9rem;
    align-content: start;
    padding: 0.4rem 1.5rem min(1.2rem, 2vh);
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
    padding: min(0.8rem, 1.4vh) 1.5rem;
    border-top: 1px solid var(--rule);
    background: var(--paper-sunk);
  }

  .close {
    position: absolute;
    top: min(0.9rem, 1.4vh);
    right: 0.9rem;
  }
</style>
