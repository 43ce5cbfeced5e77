<!-- @component Shortcuts, and the guards against held keys and double clicks. -->
<script lang="ts">
  import type { Command } from '../../shared/commands.ts';
  import { isDialogOpen } from './dialogs.svelte.ts';
  import { editText, isMac, isPress, isWriting } from './keys.ts';
  import {
    isIgnored,
    landsOnNewcomer,
    noteKeyPress,
    noteRelease,
    noteShortcut,
  } from './presses.ts';
  import { commandFor } from './shortcuts.ts';
  import { voice } from './voice.svelte.ts';

  /** On one control, clicks further apart than this are someone in a hurry. */
  const DOUBLE_CLICK_MS = 250;
  const SECOND_CLICK = 'One click is enough, so the second was ignored.';
  const HELD_KEY = 'Holding a key down does nothing more. Press it once for each step.';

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
    if (why && explains && !isDialogOpen() && voice.objection?.why !== why) voice.object(why);
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    const isFree = !isWriting(event.target);
    const asksForKeys = event.key === '?' && isFree && !isDialogOpen();
    const command = asksForKeys ? 'shortcuts' : commandFor(event, isMac);

    if (command && editText(command)) {
      swallow(event);
    } else if (event.repeat && (command || (isPress(event) && isFree))) {
      swallow(event, HELD_KEY);
    } else if (command) {
      event.preventDefault();
      noteShortcut();
      oncommand(command);
    } else if (isPress(event)) {
      noteKeyPress();
    }
  }

  function onpointerdowncapture(event: PointerEvent): void {
    if (event.isPrimary && landsOnNewcomer(event)) swallow(event, SECOND_CLICK);
  }

  function onclickcapture(event: MouseEvent): void {
    if (isIgnored(event)) return swallow(event);
    const isSecond = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
    lastClick = event.timeStamp;
    const button = event.target instanceof Element && event.target.closest('button');
    if (isSecond && button && !button.hasAttribute('data-repeats')) swallow(event, SECOND_CLICK);
  }
</script>

<svelte:window
  {onkeydowncapture}
  {onpointerdowncapture}
  onpointerupcapture={noteRelease}
  {onclickcapture}
/>
