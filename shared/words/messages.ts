import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { language as english } from './en/index.ts';
import type { Glossary } from './glossary.ts';

type Messages = Omit<typeof english.messages, '__proto__'>;

export type MessageKey = keyof Messages;

/** The endings of the keys that start so: an id of this type is sure to have its message. */
export type KeyAfter<Start extends string, Key = MessageKey> = Key extends `${Start}${infer Rest}`
  ? Rest
  : never;

export interface Language {
  /** The tag by which `Intl` writes its plurals, lists, numbers and dates. */
  locale: string;
  /** Without a prototype it is a dictionary from the start. A plain object this large slows the launch. */
  messages: Record<MessageKey, string> & { __proto__?: null };
  /** English needs none: it is the notation. */
  glossary?: Glossary;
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
