import { COMMAND_NAMES, keysOf, type Command } from '../../shared/commands.ts';

const isMac = window.parlour.platform === 'darwin';

/** A shortcut as this system writes it: "Ctrl+Shift+N" or "⌘⇧N". */
export function keyLabel(keys: string): string {
  if (!isMac) return keys.replace('CmdOrCtrl', 'Ctrl');
  return keys.replace('CmdOrCtrl+', '⌘').replace('Shift+', '⇧');
}

export function commandFor(event: KeyboardEvent): Command | undefined {
  if (event.altKey) return undefined;
  const commandKey = isMac ? event.metaKey : event.ctrlKey;
  const parts = [commandKey && 'CmdOrCtrl', event.shiftKey && 'Shift', event.key.toUpperCase()];
  const pressed = parts.filter(Boolean).join('+');
  if (pressed === 'CmdOrCtrl+Y' && !isMac) return 'redo';
  return COMMAND_NAMES.find((name) => keysOf(name) === pressed);
}

export function isTextBox(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type === 'text';
}

export function isPress({ key }: KeyboardEvent): boolean {
  return key === 'Enter' || key === ' ';
}
