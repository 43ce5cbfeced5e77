import { COMBINATIONS, type Description } from '../../../shared/games/malatro/pieces.ts';
import { english } from '../../../shared/words/en/index.ts';
import { Translator } from '../../../shared/words/translator.ts';
import { tidy } from '../typed-text.ts';

type Named = Pick<Description, 'id' | 'name'>;

/** English names are notation, whatever the language of the screen. */
const inEnglish = new Translator(english);

/** The first place of the thing with this name or id, or of the only name that starts so. Else -1. */
export function findNamed(things: readonly Named[], words: string): number {
  const wanted = words.replace(/^the /, '');
  const names = things.map(({ name }) => tidy(inEnglish.text(name)));
  const exact = things.findIndex(({ id }, place) => [tidy(id), names[place]].includes(wanted));
  // "straight" is a whole name, and never the start of "straight flush".
  if (exact >= 0 || wanted === '' || COMBINATIONS.some((id) => tidy(id) === wanted)) return exact;

  const [begun, ...others] = new Set(names.filter((name) => name.startsWith(wanted)));
  return begun && others.length === 0 ? names.indexOf(begun) : -1;
}

/** The thing that the words open with, as in "gold leaf ks 4d", and the words that follow it. */
export function findLeading<Thing extends Named>(
  things: readonly Thing[],
  words: readonly string[],
): { thing: Thing; place: number; rest: string } | null {
  for (let length = words.length; length > 0; length--) {
    const place = findNamed(things, words.slice(0, length).join(' '));
    const thing = things[place];
    if (thing) return { thing, place, rest: words.slice(length).join(' ') };
  }
  return null;
}
