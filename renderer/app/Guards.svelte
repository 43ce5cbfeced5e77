<!-- @component Shortcuts, and the guards against held keys and double clicks. -->
<script lang="ts">
  import { command } from './connection.svelte.ts';
  import { dialogs } from './dialogs.svelte.ts';
  import { commandFor, isPress, isTextBox } from './keys.ts';
  import { voice } from './voice.svelte.ts';

  /** Clicks further apart than this are someone in a hurry, not a double click. */
  const DOUBLE_CLICK_MS = 250;

  let lastClick = 0;

  function swallow(event: Event, why: string): void {
    event.preventDefault();
    event.stopPropagation();
    if (!dialogs.current && voice.objection?.text !== why) voice.object(why);
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    const name = dialogs.current ? undefined : commandFor(event);
    const isWriting = isTextBox(event.target) && event.target.value !== '';

    if (event.repeat && (name || (isPress(event) && !isWriting))) {
      swallow(event, 'Holding a key down does nothing more. Press it once for each step.');
    } else if (name) {
      event.preventDefault();
      command(name);
    } else if (event.key === '?' && !isWriting && !dialogs.current) {
      event.preventDefault();
      command('shortcuts');
    }
  }

  function onclickcapture(event: MouseEvent): void {
    const isSecond = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
    lastClick = event.timeStamp;
    const isButton = event.target instanceof Element && event.target.closest('button');
    if (isSecond && isButton && !isButton.hasAttribute('data-repeats')) {
      swallow(event, 'One click is enough, so the second was ignored.');
    }
  }
</script>

<svelte:window {onkeydowncapture} {onclickcapture} />
