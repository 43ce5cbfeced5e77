// What the app says that its record holds. The tests ask the same of each later release.
import { GAME_IDS } from '../../shared/games/index.ts';

const filterFor = (game) => ({ game, period: 'all', level: null, unassisted: false });
const only = (keys) => (whole) => Object.fromEntries(keys.map((key) => [key, whole[key]]));

export async function unfinishedIn(app, game) {
  await app.request('resume', game);
  const table = await app.settled();
  const events = table.log.map(({ event }) => event.type);
  const kept = ['id', 'deal', 'options', 'seats', 'flags', 'phase', 'seat', 'legalMoves'];
  return { ...only(kept)(table), events };
}

/** `waiting` is the unfinished game that a Merge brought, which comes after the one in progress. */
async function accountOf(app, game, waiting) {
  const filter = filterFor(game);
  const statistics = await app.request('statistics', filter);
  const { entries } = await app.request('history', { filter, page: 0 });
  const { highScore } = await app.request('score', game);
  const totals = ['played', 'won', 'lost', 'abandoned', 'assisted', 'byVariant', 'headToHead'];
  const entry = ['id', 'deal', 'flags', 'outcome', 'score', 'variant', 'company', 'accuracy'];
  return {
    game,
    totals: only(totals)(statistics),
    figures: statistics.figures.map(({ value }) => value),
    highScore,
    history: entries.map(only(entry)),
    inProgress: await unfinishedIn(app, game),
    waiting,
  };
}

/** A career without its words, and without the count of pieces unmet, which a new edition raises. */
export const gistOfCareer = ({ decks, shelves }) => ({
  decks: decks
    .filter(({ runs }) => runs > 0)
    .map(({ id, lock, bestStake, runs, wins }) => [id, lock === null, bestStake, runs, wins]),
  met: shelves.flatMap(({ met }) => met.map(({ id, uses, wins }) => [id, uses, wins])),
});

/** All that is kept besides the games. */
export async function keepsakesOf(app, expertResults) {
  const { settings, guests } = await app.request('hello');
  const standings = await app.request('puzzle-standings');
  return {
    settings,
    guests,
    puzzles: standings.map(only(['game', 'rating', 'tried', 'solved'])),
    career: gistOfCareer(await app.request('career', 'malatro')),
    expertResults,
  };
}

export async function accountsOf(app, waiting) {
  const accounts = [];
  for (const game of GAME_IDS) accounts.push(await accountOf(app, game, waiting[game]));
  return accounts;
}
