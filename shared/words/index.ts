// The words of this process, in the language in use.
import { english } from './en/index.ts';
import { phrase, type List, type MessageKey, type Phrase, type ValuesFor } from './messages.ts';
import { Translator, type Part } from './translator.ts';

/** Asks for a made-up language, which shows up any English that bypasses the catalogues. */
const STRETCHED = 'en-XA';

let translator = new Translator(english);

/** Call it before anything is worded. Any tag without a catalogue gets English. */
export async function useLanguage(tag: string): Promise<void> {
  const language = tag === STRETCHED ? (await import('./stretched.ts')).stretched : english;
  translator = new Translator(language);
}

export const locale = (): string => translator.locale;

export function t<Key extends MessageKey>(key: Key, ...values: ValuesFor<Key>): string {
  return translator.text(phrase(key, ...values));
}

export const say = (words: Phrase): string => translator.text(words);

export const partsOf = (words: Phrase): Part[] => translator.parts(words);

/** "a, b and c" */
export function listed(items: List['items'], joiner: List['joiner'] = 'and'): string {
  return translator.list({ items, joiner });
}
