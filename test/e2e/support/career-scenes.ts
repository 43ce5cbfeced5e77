import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { PLAIN_RUN } from '../../../shared/games/malatro/info.ts';
import { playing } from '../../record/samples.ts';
import { almostWon } from '../../progress/runs.ts';
import { store } from './record.ts';

const PLAYTHROUGHS = new URL('../../fixtures/release-3/playthroughs.json', import.meta.url);

/** A Run against the real targets, which alone earn feats, up to the move that wins it. */
export function aboutToWin() {
  const { game, options, deal, moves } = JSON.parse(fs.readFileSync(PLAYTHROUGHS, 'utf8')).find(
    ({ options, result }) => result.won && isDeepStrictEqual(options, { ...PLAIN_RUN, edition: 2 }),
  );
  let state = malatro.start(options, deal);
  for (const [count, move] of moves.entries()) {
    const next = malatro.play(state, move).state;
    if (next.won)
      return { run: { game, options, deal, moves: moves.slice(0, count), state }, move };
    state = next;
  }
}

const choose = (app, name) => app.dialog.getByRole('radio', { name, exact: true }).check();

/** Launches on a record whose Run has met pieces of every kind. */
export async function launchWithCareer(app) {
  store(app, [playing(almostWon())]);
  await app.launch();
  await app.settings({ speed: 'instant', muted: true, lastGame: 'malatro' });
}

/** The dialogs between Runs, in an order in which each follows from the one before. */
export const CAREER_SCENES = {
  async 'New Game, a locked deck'(app) {
    await app.menu('New Game');
    await choose(app, 'Run');
    await choose(app, 'Witch’s Deck, locked');
  },
  'New Game, More': (app) => app.dialog.locator('summary').click(),
  async 'New Game, a challenge'(app) {
    await choose(app, 'Challenge');
    await choose(app, 'Seventh Heaven, locked');
  },
  async 'the Collection’s sets'(app) {
    await app.menu('Collection');
    await app.dialog.getByRole('list').waitFor();
  },
  'the Collection’s challenges': (app) => choose(app, 'Challenges'),
  'the Collection’s decks': (app) => choose(app, 'Decks'),
  'the Collection’s jokers': (app) => choose(app, 'Jokers'),
};
