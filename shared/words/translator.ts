import { IntlMessageFormat } from 'intl-messageformat';
import type { Language, List, MessageKey, Phrase, Value } from './messages.ts';

/** The tags that a message may put around words, for a screen to style. */
const TAGS = ['b', 'aside', 'unseen', 'chips', 'mult', 'money'] as const;

/** A stretch of a sentence. Values never become tags, whatever they hold. */
export interface Part {
  text: string;
  tag: (typeof TAGS)[number] | null;
}

type Chunk = string | Part[];

const partsIn = (chunks: Chunk | Chunk[]): Part[] =>
  [chunks].flat(2).map((chunk) => (typeof chunk === 'string' ? { text: chunk, tag: null } : chunk));

const textOf = (parts: readonly Part[]) => parts.map(({ text }) => text).join('');

const TAG_VALUES = Object.fromEntries(
  TAGS.map((tag) => [tag, (chunks: Chunk[]): Part[] => [{ text: textOf(partsIn(chunks)), tag }]]),
);

/** Puts phrases into one language. */
export class Translator {
  readonly locale: string;
  readonly glossary: Language['glossary'];
  readonly terms: Language['terms'];

  private readonly messages: Language['messages'];
  private readonly formats = new Map<MessageKey, IntlMessageFormat>();
  private readonly lists: Partial<Record<List['joiner'], Intl.ListFormat>> = {};

  constructor({ locale, messages, glossary, terms }: Language) {
    this.glossary = glossary;
    this.terms = terms;
    this.locale = locale;
    this.messages = messages;
  }

  text(phrase: Phrase): string {
    return textOf(this.parts(phrase));
  }

  parts({ key, values = {} }: Phrase): Part[] {
    // A damaged record may hold a code that has no message.
    const message = this.messages[key] ?? key;
    // Most messages are plain, and launch does not wait for a parser to say so.
    if (!/[{<]/.test(message)) return partsIn(message);

    const format = this.formats.get(key) ?? new IntlMessageFormat(message, this.locale);
    this.formats.set(key, format);
    const filled = Object.entries(values).map(([name, value]) => [name, this.fill(value)] as const);
    return partsIn(format.format<Part[]>({ ...TAG_VALUES, ...Object.fromEntries(filled) }));
  }

  list({ items, joiner }: List): string {
    const type = joiner === 'and' ? 'conjunction' : 'disjunction';
    const format = (this.lists[joiner] ??= new Intl.ListFormat(this.locale, { type }));
    return format.format(items.map((item) => (typeof item === 'string' ? item : this.text(item))));
  }

  private fill(value: Value): string | number | Part[] {
    if (typeof value !== 'object' || value === null)
      return typeof value === 'number' ? value : String(value);
    return 'key' in value ? this.parts(value) : this.list(value);
  }
}
