import type { Career } from '../../../../shared/games/malatro/career.ts';
import { NEWEST_EDITION, SETS, type Options } from '../../../../shared/games/malatro/info.ts';
import { app, request } from '../../../app/connection.svelte.ts';

/** The career as New Game sees it, which a setting can rid of its locks. */
export function asOpened(career: Career): Career {
  if (!app.settings.unlockAll) return career;
  return {
    ...career,
    decks: career.decks.map((deck) => ({ ...deck, lock: null })),
    sets: career.sets.map((set) => ({ ...set, lock: null })),
    challenges: career.challenges.map((challenge) => ({ ...challenge, winsNeeded: 0 })),
  };
}

/** A Run of the newest edition, with the sets that are open. */
export function withOpenSets(options: Options, career: Career | null): Options {
  const sets = career ? asOpened(career).sets.flatMap(({ id, lock }) => (lock ? [] : id)) : [];
  const run: Options = { ...options, edition: NEWEST_EDITION };
  delete run.sets;
  return sets.length < SETS.length ? { ...run, sets } : run;
}

export async function nextOptions(options: Options): Promise<Options> {
  if (options.mode !== 'run' || options.challenge) return options;
  return withOpenSets(options, await request('career', { game: 'malatro' }));
}
