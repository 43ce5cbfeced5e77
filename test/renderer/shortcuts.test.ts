import { expect, test } from 'vitest';
import { commandFor, labelFor } from '../../renderer/app/shortcuts.ts';

function stroke(held, key, code) {
  const [ctrlKey, metaKey, shiftKey, altKey] = ['Ctrl', 'Cmd', 'Shift', 'Alt'].map((name) =>
    held.includes(name),
  );
  return { key, code, ctrlKey, metaKey, shiftKey, altKey };
}

test.each([
  ['English', 'Ctrl', 'z', 'KeyZ', 'undo'],
  ['English', 'Ctrl Shift', 'Z', 'KeyZ', 'redo'],
  ['English, with Caps Lock', 'Ctrl', 'Z', 'KeyZ', 'undo'],
  ['English', '', 'F1', 'F1', 'instructions'],
  ['English', '', 'r', 'KeyR', undefined],
  ['Russian', 'Ctrl', 'к', 'KeyR', 'random'],
  ['Russian', 'Ctrl', 'н', 'KeyY', 'redo'],
  ['Russian', 'Ctrl', 'б', 'Comma', 'settings'],
  ['Russian', 'Ctrl', '.', 'Slash', 'shortcuts'],
  ['French', 'Ctrl', 'z', 'KeyW', 'undo'],
  ['French', 'Ctrl', 'w', 'KeyZ', undefined],
  ['French', 'Ctrl Shift', '/', 'Period', 'shortcuts'],
  ['French', 'Ctrl', ',', 'KeyM', 'settings'],
  ['French', 'Ctrl', 'é', 'Digit2', 'read-table'],
  ['German', 'Ctrl Shift', '/', 'Digit7', 'shortcuts'],
  ['German', 'Ctrl', 'y', 'KeyZ', 'redo'],
  ['Polish, with AltGr', 'Ctrl Alt', 'ż', 'KeyZ', undefined],
  ['Dvorak', 'Ctrl', ';', 'KeyZ', undefined],
  ['Dvorak', 'Ctrl', 'z', 'Slash', 'undo'],
])('in %s, %s %s on %s is %s', (_layout, held, key, code, command) => {
  expect(commandFor(stroke(held, key, code), false)).toBe(command);
});

test.each([
  ['Cmd', 'z', 'undo'],
  ['Cmd Shift', 'z', 'redo'],
  ['Ctrl', 'z', undefined],
  ['Cmd', 'y', undefined],
])('on macOS, %s %s is %s', (held, key, command) => {
  expect(commandFor(stroke(held, key, `Key${key.toUpperCase()}`), true)).toBe(command);
});

test.each([
  ['new-game', 'Ctrl+N', '⌘N'],
  ['new-cheat-game', 'Ctrl+Shift+N', '⇧⌘N'],
  ['redo', 'Ctrl+Shift+Z', '⇧⌘Z'],
  ['instructions', 'F1', 'F1'],
  ['about', undefined, undefined],
])('%s is written %s, and on macOS %s', (command, elsewhere, onMac) => {
  expect([labelFor(command, false), labelFor(command, true)]).toEqual([elsewhere, onMac]);
});
