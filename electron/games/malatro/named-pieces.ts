import { COMBINATIONS, type Description } from '../../../shared/games/malatro/pieces.ts';
import { cards } from '../../../shared/words/en/cards.ts';
import { names as englishNames } from '../../../shared/games/malatro/words/en/names.ts';
import { pieces as englishPieces } from '../../../shared/games/malatro/words/en/pieces.ts';
import { phrase } from '../../../shared/words/messages.ts';
import { Translator } from '../../../shared/words/translator.ts';
import type { Aliases } from '../contract.ts';
import { tidy } from '../typed-text.ts';

type Named = Pick<Description, 'id' | 'name'>;

/** The first place of the thing with this name or id, or of the only name that starts so. Else -1. */
export type FindNamed = (things: readonly Named[], words: string) => number;

/** English names are notation, whatever the language of the screen. */
const inEnglish = new Translator({
  locale: 'en',
  terms: {},
  messages: { ...cards, ...englishNames, ...englishPieces },
});

const withoutArticle = (words: string) => words.replace(/^the /, '');

/** The first place of the one name that fits: -1 if several do, and null if none does. */
function onlyFit(names: readonly string[][], fits: (spelling: string) => boolean): number | null {
  const [first, ...others] = names.filter((spellings) => spellings.some(fits));
  if (!first) return null;
  return others.every(([name]) => name === first[0]) ? names.indexOf(first) : -1;
}

export function nameFinder(aliasesOf: Aliases = () => []): FindNamed {
  // A level is typed as its combination.
  const combinations = new Map<string, string[]>(
    COMBINATIONS.map((id) => [id, [tidy(id), ...aliasesOf(phrase(`combination.${id}`))]]),
  );
  // "straight" is a whole name, and never the start of "straight flush".
  const isCombination = (words: string) => [...combinations.values()].flat().includes(words);

  return (things, words) => {
    const wanted = withoutArticle(words);
    const english = things.map(({ name }) => [tidy(inEnglish.text(name))]);
    const aliases = things.map(({ name }) => aliasesOf(name).map(withoutArticle));
    const ids = things.map(({ id }) => combinations.get(id) ?? [tidy(id)]);
    const exact = [english, ids, aliases]
      .map((names) => names.findIndex((spellings) => spellings.includes(wanted)))
      .find((place) => place >= 0);
    if (exact !== undefined || wanted === '' || isCombination(wanted)) return exact ?? -1;

    const starts = (name: string) => name.startsWith(wanted);
    // The word that tells names apart may come last, as in "joker cupide".
    const ends = (name: string) => name.endsWith(` ${wanted}`);
    return onlyFit(english, starts) ?? onlyFit(aliases, starts) ?? onlyFit(aliases, ends) ?? -1;
  };
}

/** The thing that the words open with, as in "gold leaf ks 4d", and the words that follow it. */
export function findLeading<Thing extends Named>(
  things: readonly Thing[],
  words: readonly string[],
  findNamed: FindNamed,
): { thing: Thing; place: number; rest: string } | null {
  for (let length = words.length; length > 0; length--) {
    const place = findNamed(things, words.slice(0, length).join(' '));
    const thing = things[place];
    if (thing) return { thing, place, rest: words.slice(length).join(' ') };
  }
  return null;
}
