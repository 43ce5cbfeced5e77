import { COMMAND_NAMES, COMMANDS, type Command } from '../../shared/commands.ts';

type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const SIGNS_BY_CODE: Partial<Record<string, string>> = { Comma: ',', Slash: '/' };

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
