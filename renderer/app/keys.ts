import type { Command } from '../../shared/commands.ts';
import { labelFor } from './shortcuts.ts';

export const isMac = window.parlour.platform === 'darwin';

export const keyLabel = (command: Command): string | undefined => labelFor(command, isMac);

export function isTextBox(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type === 'text';
}

export function isWriting(target: EventTarget | null): boolean {
  return isTextBox(target) && target.value !== '';
}

export function isPress({ key }: KeyboardEvent): boolean {
  return key === 'Enter' || key === ' ';
}

/** In a box with text in it, Undo and Redo are the text's. Returns whether it took the command. */
export function editText(command: Command): boolean {
  const isEdit = (command === 'undo' || command === 'redo') && isWriting(document.activeElement);
  // Left to itself, a box on macOS would wait for an Edit menu's Undo.
  if (isEdit) document.execCommand(command);
  return isEdit;
}
