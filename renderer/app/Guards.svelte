<!-- @component Shortcuts, and the guards against held keys and double clicks. -->
<script lang="ts">
  import type { Command } from '../../shared/commands.ts';
  import { t } from '../../shared/words/index.ts';
  import { isDialogOpen } from './dialogs.svelte.ts';
  import { editText, isMac, isPress, isWriting } from './keys.ts';
  import {
    isIgnored,
    landsOnNewcomer,
    noteKeyPress,
    noteRelease,
    noteShortcut,
  } from './presses.ts';
  import { refusal, showRefusal } from './refusal.svelte.ts';
  import { commandFor } from './shortcuts.ts';

  /** On one control, clicks further apart than this are someone in a hurry. */
  const DOUBLE_CLICK_MS = 250;
  interface Props {
    oncommand: (command: Command) => void;
    /** Whether this window has a place to say why something was ignored. */
    explains?: boolean;
  }

  const { oncommand, explains = false }: Props = $props();

  let lastClick = 0;

  function swallow(event: Event, why?: string): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    // If the first press was refused, its reason matters more.
    if (why && explains && !isDialogOpen() && !refusal.shown) showRefusal(why);
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    const isFree = !isWriting(event.target);
    const asksForKeys = event.key === '?' && isFree && !isDialogOpen();
    const command = asksForKeys ? 'shortcuts' : commandFor(event, isMac);

    if (command && editText(command)) {
      swallow(event);
    } else if (event.repeat && (command || (isPress(event) && isFree))) {
      swallow(event, t('app.held-key'));
    } else if (command) {
      event.preventDefault();
      noteShortcut();
      oncommand(command);
    } else if (isPress(event)) {
      noteKeyPress();
    }
  }

  function onpointerdowncapture(event: PointerEvent): void {
    if (event.isPrimary && landsOnNewcomer(event)) swallow(event, t('app.second-click'));
  }

  function onclickcapture(event: MouseEvent): void {
    if (isIgnored(event)) return swallow(event);
    const isSecond = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
    lastClick = event.timeStamp;
    const button = event.target instanceof Element && event.target.closest('button');
    if (isSecond && button && !button.hasAttribute('data-repeats'))
      swallow(event, t('app.second-click'));
  }
</script>

<svelte:window
  {onkeydowncapture}
  {onpointerdowncapture}
  onpointerupcapture={noteRelease}
  {onclickcapture}
/>
