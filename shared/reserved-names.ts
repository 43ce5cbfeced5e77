// The names that the app itself gives to seats, which a person could not be told from.
import { CHARACTER_IDS } from './characters.ts';
import { LEVELS } from './contract.ts';
import { GAME_IDS, infoOf } from './games/index.ts';
import { gistOf } from './people.ts';
import { locale, say, t } from './words/index.ts';
import { LANGUAGE_TAGS, loadLanguage } from './words/languages.ts';
import { phrase, type Phrase } from './words/messages.ts';
import { Translator } from './words/translator.ts';

const SEAT_NUMBERS = [1, 2, 3, 4, 5, 6];

function reservedIn(word: (name: Phrase) => string): string[] {
  const names = [
    phrase('people.owner'),
    phrase('people.unknown'),
    phrase('seats.new-guest'),
    phrase('seats.computer'),
    ...CHARACTER_IDS.map((id) => phrase(`character.${id}`)),
    ...SEAT_NUMBERS.map((number) => phrase('people.computer', { number })),
    ...LEVELS.map((level) => phrase('met.computers', { level: phrase(`level.${level}`) })),
    ...GAME_IDS.flatMap((game) => infoOf(game).seatNames ?? []),
  ];
  return names.map(word).map(gistOf);
}

/** Their gists in every language, since the language can change and a name stays. */
export async function reservedNames(): Promise<string[]> {
  const languages = await Promise.all(LANGUAGE_TAGS.map(loadLanguage));
  const translators = languages.map((language) => new Translator(language));
  return translators.flatMap((one) => reservedIn((name) => one.text(name)));
}

const reservedByLocale = new Map<string, string[]>();

function isReservedNow(name: string): boolean {
  const reserved = reservedByLocale.get(locale()) ?? reservedIn(say);
  reservedByLocale.set(locale(), reserved);
  return reserved.includes(gistOf(name));
}

/** "Fox (guest)", if an earlier release or a Merge has left a guest with someone else's name. */
export function guestLabel(name: string, ownName = ''): string {
  const isTaken = isReservedNow(name) || gistOf(name) === gistOf(ownName);
  return isTaken ? t('people.as-guest', { name }) : name;
}

/** The same for the owner, who without a name is the host. */
export function ownerLabel(name: string): string {
  const host = t('people.owner');
  if (name === '' || gistOf(name) === gistOf(host)) return host;
  return isReservedNow(name) ? t('people.as-owner', { name }) : name;
}
