<!-- @component Sees every key and click first: it runs shortcuts, and drops stray presses. -->
<script lang="ts">
  import type { Command } from '../../shared/commands.ts';
  import { t } from '../../shared/words/index.ts';
  import { moveByArrow } from './arrow-keys.ts';
  import { isDialogOpen } from './dialogs.svelte.ts';
  import { editText, isMac, isWriting } from './keys.ts';
  import { refusal, showRefusal } from './refusal.svelte.ts';
  import { commandFor } from './shortcuts.ts';
  import { judgeClick, judgeKey, judgePointer, noteRelease, type Stray } from './stray-presses.ts';

  interface Props {
    oncommand: (command: Command) => void;
    /** Whether this window has a place to say why something was ignored. */
    explains?: boolean;
  }

  const { oncommand, explains = false }: Props = $props();

  function drop(event: Event, why: Stray | 'unexplained' | null): void {
    if (!why) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (why === 'unexplained' || !explains || isDialogOpen()) return;
    // If the first press of the same thing was refused, its reason matters more.
    const isRepeat = why === 'held-key' || why === 'second-click';
    if (!(isRepeat && refusal.shown)) showRefusal(t(`stray.${why}`));
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    const asksForKeys = event.key === '?' && !isWriting(event.target) && !isDialogOpen();
    const command = asksForKeys ? 'shortcuts' : commandFor(event, isMac);
    if (command && editText(command)) return drop(event, 'unexplained');

    const stray = judgeKey(event, Boolean(command));
    if (!stray && moveByArrow(event)) return drop(event, 'unexplained');
    if (stray || !command) return drop(event, stray);
    event.preventDefault();
    oncommand(command);
  }
</script>

<svelte:window
  {onkeydowncapture}
  onpointerdowncapture={(event) => event.isPrimary && drop(event, judgePointer(event))}
  onpointerupcapture={noteRelease}
  onclickcapture={(event) => drop(event, judgeClick(event))}
/>
