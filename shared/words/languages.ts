import type { Language } from './messages.ts';

/** Each under its own name for itself. None is loaded until it is chosen. */
export const LANGUAGES = {
  en: { name: 'English', load: () => import('./en/index.ts') },
  de: { name: 'Deutsch', load: () => import('./de/index.ts') },
  es: { name: 'Español', load: () => import('./es/index.ts') },
  fr: { name: 'Français', load: () => import('./fr/index.ts') },
} satisfies Record<string, { name: string; load: () => Promise<{ language: Language }> }>;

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
  return (await (tag === STRETCHED ? import('./stretched.ts') : LANGUAGES[tag].load())).language;
}
