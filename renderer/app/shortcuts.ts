import { COMMAND_NAMES, COMMANDS, type Command } from '../../shared/commands.ts';
import { t } from '../../shared/words/index.ts';

type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const SIGNS_BY_CODE: Partial<Record<string, string>> = { Comma: ',', Slash: '/' };

/** In the order that Apple writes them. */
const MAC_MODIFIERS = Object.entries({ Ctrl: '⌃', Alt: '⌥', Shift: '⇧', CmdOrCtrl: '⌘' });

/** What the key may stand for: first what it types, then what it is on an English keyboard. */
function namesOf({ key, code, shiftKey }: Stroke): string[] {
  const letter = (name: string) => `${shiftKey ? 'Shift+' : ''}${name.toUpperCase()}`;
  if (/^[a-z]$/i.test(key)) return [letter(key)];

  const [, placeLetter, placeDigit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  // Dvorak has ";" where Z would be, and a Z of its own elsewhere.
  if (placeLetter && !/^[ -~]$/.test(key)) return [letter(placeLetter)];
  // Shift does not count here, as some layouts need it for a digit or a slash.
  const sign = placeDigit ?? SIGNS_BY_CODE[code];
  return sign ? [key, sign] : [key];
}

/** The command that a key press stands for, in any keyboard layout. */
export function commandFor(stroke: Stroke, isMac: boolean): Command | undefined {
  if (stroke.altKey || (isMac ? stroke.ctrlKey : stroke.metaKey)) return undefined;
  const macPrefixes = stroke.metaKey ? ['CmdOrCtrl+'] : [''];
  const otherPrefixes = stroke.ctrlKey ? ['CmdOrCtrl+', 'Ctrl+'] : [''];
  const prefixes = isMac ? macPrefixes : otherPrefixes;

  return namesOf(stroke)
    .flatMap((name) => prefixes.map((prefix) => prefix + name))
    .flatMap((keys) => COMMAND_NAMES.filter((command) => COMMANDS[command].keys?.includes(keys)))
    .at(0);
}

/** A command's shortcut as the system writes it: "Ctrl+Shift+N" or "⇧⌘N". */
export function labelFor(command: Command, isMac: boolean): string | undefined {
  const keys = COMMANDS[command].keys?.[0];
  if (!keys) return undefined;
  if (!isMac) return keys.replace('CmdOrCtrl', t('key.ctrl')).replace('Shift', t('key.shift'));
  const names = keys.split('+');
  const signs = MAC_MODIFIERS.filter(([name]) => names.includes(name)).map(([, sign]) => sign);
  return [...signs, names.at(-1)].join('');
}
