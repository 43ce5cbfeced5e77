import type { GameId } from '../../../shared/games/index.ts';

// Knip misreads this call's `import` option in a Svelte file.
const PAGES = import.meta.glob<string>('./**/*.md', {
  base: '../../../docs/rules',
  query: '?raw',
  import: 'default',
});

/** A game's rules as Markdown, in English where the language has no page. */
export async function loadRules(game: GameId, language: string): Promise<string> {
  const load = PAGES[`./${language}/${game}.md`] ?? PAGES[`./${game}.md`];
  return load?.() ?? '';
}
