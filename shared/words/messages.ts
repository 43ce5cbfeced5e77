import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { language as english } from './en/index.ts';
import type { GameTerms, Glossary } from './glossary.ts';

type CommonMessages = typeof english.messages;

/** @public Every English message. Each game adds its own, in its `types.ts`. */
export interface Messages extends CommonMessages {}

export type MessageKey = keyof Messages;

/** The endings of the keys that start so: an id of this type is sure to have its message. */
export type KeyAfter<Start extends string, Key = MessageKey> = Key extends `${Start}${infer Rest}`
  ? Rest
  : never;

export type Translation<English> = Record<keyof English, string>;

/** One language's words, less the games' own. */
export interface CommonWords {
  /** The tag by which `Intl` writes its plurals, lists, numbers and dates. */
  locale: string;
  messages: Translation<CommonMessages>;
  /** English needs none: it is the notation. */
  glossary?: Glossary;
}

/** One game's words in one language. English needs no `terms`. */
export interface GameWords {
  messages: Record<string, string>;
  terms?: GameTerms;
}

/** All the words of one language. */
export interface Language extends Omit<CommonWords, 'messages'> {
  messages: Partial<Translation<Messages>>;
  /** By the id of the game. */
  terms: Partial<Record<string, GameTerms>>;
}

/** A message that is not yet in any language. It is plain JSON, so the rules can send one. */
export interface Phrase {
  key: MessageKey;
  values?: Record<string, Value>;
}

export interface List {
  items: readonly (string | Phrase)[];
  joiner: 'and' | 'or';
}

export type Value = string | number | boolean | Phrase | List;

// A message with a select has one set of arguments for each branch, and needs them all.
type Arguments<Key extends MessageKey> = Key extends unknown
  ? GetICUArgs<Messages[Key], { ICUNumberArgument: number; ICUArgument: Value }>
  : never;
type NamesIn<Sets> = Sets extends unknown ? keyof Sets : never;
type NumbersIn<Sets> = Sets extends unknown
  ? { [Name in keyof Sets]: Sets[Name] extends number ? Name : never }[keyof Sets]
  : never;

type Values<Sets> = { [Name in NamesIn<Sets>]: Name extends NumbersIn<Sets> ? number : Value };

/** What must follow the key: nothing, or a value for each parameter in the message's text. */
export type ValuesFor<Key extends MessageKey> = [NamesIn<Arguments<Key>>] extends [never]
  ? []
  : [values: Values<Arguments<Key>>];

export function phrase<Key extends MessageKey>(key: Key, ...[values]: ValuesFor<Key>): Phrase {
  return values ? { key, values } : { key };
}
