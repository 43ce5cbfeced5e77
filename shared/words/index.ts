// The words of this process, in the language in use.
import { loadLanguage, type LanguageTag } from './languages.ts';
import { phrase, type List, type MessageKey, type Phrase, type ValuesFor } from './messages.ts';
import { Translator, type Part } from './translator.ts';

let current: Translator | undefined;
let onUse = (): void => {};

function translator(): Translator {
  if (!current) throw new Error('No language has been loaded');
  onUse();
  return current;
}

/** Call it before anything is worded. */
export async function useLanguage(tag: LanguageTag): Promise<void> {
  current = new Translator(await loadLanguage(tag));
}

/** Tells a page what has used words, so that it can word them again in another language. */
export function watchWords(watcher: () => void): void {
  onUse = watcher;
}

export const locale = (): string => translator().locale;

export const glossary = () => translator().glossary;

/** What may be typed in a game besides its notation. Undefined in English. */
export const termsOf = (game: string) => translator().terms[game];

export function t<Key extends MessageKey>(key: Key, ...values: ValuesFor<Key>): string {
  return translator().text(phrase(key, ...values));
}

export const say = (words: Phrase): string => translator().text(words);

export const partsOf = (words: Phrase): Part[] => translator().parts(words);

/** "a, b and c" */
export function listed(items: List['items'], joiner: List['joiner'] = 'and'): string {
  return translator().list({ items, joiner });
}
