// Puts a move typed in another language into English notation, word by word.
import type { GameTerms, Glossary, Spellings } from '../../shared/words/glossary.ts';
import { LIST_SIGNS, RANK_SIGNS, SUIT_SIGNS, tidy } from '../games/typed-text.ts';

/** A keyboard without umlauts writes König as Koenig. */
export function spellingsOf(text: string): string[] {
  return [...new Set([tidy(text), tidy(text.normalize('NFD').replaceAll('\u0308', 'e'))])];
}

/** From each spelling to its notation. */
function meaningsIn(terms: Spellings): Map<string, string> {
  return new Map(
    Object.entries(terms).flatMap(([notation, words]) =>
      words.flatMap(spellingsOf).map((spelling) => [spelling, notation] as const),
    ),
  );
}

/** A pattern for any of these, the longest first. Tidy text holds no sign that needs escaping. */
const anyOf = (spellings: Iterable<string>) =>
  [...spellings].sort((a, b) => b.length - a.length).join('|');

const asWords = (pattern: string) => new RegExp(`(?<![^ ])(?:${pattern})(?![^ ])`, 'g');

/** "dame de coeur" becomes "qh". */
function withCardsInNotation(words: string, { cards }: Glossary): string {
  const ranks = new Map([...RANK_SIGNS, ...meaningsIn(cards.ranks)]);
  const suitNames = meaningsIn(cards.suits);
  // No letters: whoever types "RC" for the roi de cœur must not get the king of clubs.
  const symbols = [...SUIT_SIGNS].filter(([sign]) => !/[a-z]/.test(sign));
  const suits = new Map([...symbols, ...suitNames]);
  const rank = anyOf(ranks.keys());
  const rankFirst = `(${rank})(?: (?:(?:${anyOf(cards.of.map(tidy))}) )?)?(${anyOf(suits.keys())})`;
  const suitFirst = `(${anyOf(suitNames.keys())}) ?(${rank})`;
  const card = asWords(`${rankFirst}|${suitFirst}`);
  return words.replace(card, (_, rank1 = '', suit1 = '', suit2 = '', rank2 = '') =>
    `${ranks.get(rank1 || rank2)}${suits.get(suit1 || suit2)}`.toLowerCase(),
  );
}

function withTermsInNotation(words: string, glossary: Glossary, terms: GameTerms): string {
  const meanings = meaningsIn({ and: glossary.cards.and, ...terms.verbs, ...terms.words });
  return words.replace(asWords(anyOf(meanings.keys())), (word) => tidy(meanings.get(word) ?? word));
}

export function inNotation(text: string, glossary: Glossary, terms: GameTerms): string {
  const withCards = withCardsInNotation(tidy(text.replace(LIST_SIGNS, ' ')), glossary);
  const words = withTermsInNotation(withCards, glossary, terms).split(' ');
  return (glossary.particles?.includes(words.at(-1) ?? '') ? words.slice(0, -1) : words).join(' ');
}

/** "qh play" becomes "play qh". */
export function verbFirst(notation: string, { verbs }: GameTerms): string {
  const words = notation.split(' ');
  const isVerb = (word = '') => Object.hasOwn(verbs, word);
  if (isVerb(words[0]) || !isVerb(words.at(-1))) return notation;
  return [words.at(-1), ...words.slice(0, -1)].join(' ');
}

export function tableWordFor(text: string, glossary?: Glossary): string | undefined {
  return glossary && meaningsIn(glossary.table).get(tidy(text));
}
