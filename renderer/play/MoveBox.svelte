<!-- @component The box for typed moves, and the keys that reach it from anywhere. -->
<script lang="ts">
  import type { AnyGame, GameId } from '../../shared/games/index.ts';
  import { LONGEST_TYPED_MOVE } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import { act } from '../app/actions.ts';
  import { dialogs, isDialogOpen } from '../app/dialogs.svelte.ts';
  import { isPress, isTextBox } from '../app/keys.ts';
  import { clearRefusal } from '../app/refusal.svelte.ts';
  import { focusCard } from '../cards/focus.ts';
  import { gameScreenOf } from '../games/index.ts';

  interface Props {
    game: GameId;
    view: AnyGame['view'];
    placeholder: string;
    /** Whose cards are on show. What one person has half typed is not left for the next. */
    seat?: number | null;
    /** Whether Enter on a card is that card's. */
    isDeciding: boolean;
    selection: number[];
    /** Hears Enter and Space, when there is nothing else for them to do. */
    onproceed: () => void;
  }

  let {
    game,
    view,
    seat,
    placeholder,
    isDeciding,
    selection = $bindable(),
    onproceed,
  }: Props = $props();

  let box: HTMLInputElement | undefined;
  const typist = $derived(seat);
  let text = $derived.by(() => {
    void typist;
    return '';
  });

  async function send(typed: string): Promise<void> {
    clearRefusal();
    const seatNames = gameScreenOf(game).seatNames?.(view);
    // One character over the limit is enough for main to say that it is too long.
    const clipped = typed.slice(0, LONGEST_TYPED_MOVE + 1);
    const reply = await act({ type: 'text', text: clipped, selection, seatNames });
    if (reply?.selection) selection = reply.selection;
    if (reply?.opensHelp) dialogs.open({ name: 'typing-help' });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim() === '') onproceed();
    else void send(text);
    text = '';
  }

  function onBoxKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') text = '';
    if (text !== '') return;
    if (event.key === ' ') submit(event);
    if (event.key.startsWith('Arrow')) focusCard();
  }

  /** Enter and Space continue, and letters go to the move box, wherever the focus rests. */
  function onkeydowncapture(event: KeyboardEvent): void {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    if (isDialogOpen() || event.defaultPrevented || isTextBox(target)) return;
    if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return;

    const isOnCard = target.matches('[data-hand-card]');
    const isTaken = isOnCard ? isDeciding : target.matches('button, input');
    if (isPress(event) && !isTaken) {
      event.preventDefault();
      onproceed();
    } else if (/^[\p{L}\p{N}.-]$/u.test(key)) {
      // Were the sign left behind, "-7C" would reach the box as a good move.
      box?.focus();
    }
  }
</script>

<svelte:window {onkeydowncapture} />

<form onsubmit={submit}>
  <input
    class="field"
    type="text"
    aria-label={t('table.move-box')}
    title={t('typing.tip')}
    {placeholder}
    autocomplete="off"
    spellcheck="false"
    bind:value={text}
    bind:this={box}
    onkeydown={onBoxKey}
  />
</form>

<style>
  .field {
    width: min(14rem, 18vw);
  }
</style>
