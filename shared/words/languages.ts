import { GAME_IDS, infoOf } from '../games/index.ts';
import type { CommonWords, Language } from './messages.ts';

/** Each under its own name for itself. None is loaded until it is chosen. */
export const LANGUAGES = {
  en: { name: 'English', load: () => import('./en/index.ts') },
  de: { name: 'Deutsch', load: () => import('./de/index.ts') },
  es: { name: 'Español', load: () => import('./es/index.ts') },
  fr: { name: 'Français', load: () => import('./fr/index.ts') },
} satisfies Record<string, { name: string; load: () => Promise<{ language: CommonWords }> }>;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[];

/** Asks for a made-up language, which shows up any English that bypasses the catalogues. */
const STRETCHED = 'en-XA';

export type LanguageTag = keyof typeof LANGUAGES | typeof STRETCHED;

/** The first that Parlour speaks of these, such as "fr-CA". Otherwise English. */
export function firstSpoken(wanted: readonly string[]): LanguageTag {
  if (wanted[0] === STRETCHED) return STRETCHED;
  const spoken = wanted.flatMap((tag) =>
    LANGUAGE_TAGS.filter((one) => one === tag.toLowerCase().split(/[-_]/)[0]),
  );
  return spoken[0] ?? 'en';
}

export async function loadLanguage(tag: LanguageTag): Promise<Language> {
  if (tag === STRETCHED)
    return (await import('./stretched.ts')).stretched(await loadLanguage('en'));

  const [{ language }, ...games] = await Promise.all([
    LANGUAGES[tag].load(),
    ...GAME_IDS.map((game) => infoOf(game).words(tag)),
  ]);
  // Without a prototype it is a dictionary from the start. A plain object this large slows the launch.
  const messages: Language['messages'] = Object.create(null);
  Object.assign(messages, language.messages, ...games.map((game) => game.messages));
  const terms = Object.fromEntries(GAME_IDS.map((game, place) => [game, games[place]?.terms]));
  return { ...language, messages, terms };
}
