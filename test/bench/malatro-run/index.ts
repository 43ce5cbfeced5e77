// The Run's newest edition: how hard it is, and how varied.
import { editionOf } from '../../../electron/games/malatro/editions/index.ts';
import { DECKS, NEWEST_EDITION as edition, STAKES } from '../../../shared/games/malatro/info.ts';
import { interval, mean, percentile, percentInterval, printTable } from '../report.ts';
import { malatroDeals, runTrials } from '../trials.ts';

const module = new URL('../malatro/games.ts', import.meta.url);
const JOKERS = [...editionOf({ edition }).jokers.keys()];
const percent = (part, whole) => `${((100 * part) / Math.max(1, whole)).toFixed(0)}%`;
const sum = (runs, figureOf) => runs.reduce((total, one) => total + figureOf(one), 0);

async function playRow(count, level, { deck = 'plain', stake = 1, sets, ...more }) {
  const runs = await runTrials({
    label: `Runs, ${level}, ${deck}, stake ${stake}`,
    module,
    name: 'playGame',
    deals: malatroDeals(count),
    setUp: { options: { mode: 'run', edition, deck, stake, sets }, level, ...more },
  });
  return { level, deck, stake, sets, runs };
}

function reportRows(title, rows) {
  printTable(
    title,
    rows.map(({ level, deck, stake, sets, runs }) => ({
      Player: level,
      Deck: deck,
      Stake: stake,
      Sets: sets?.length ?? 'all',
      Runs: runs.length,
      Won: percentInterval(runs.map(({ won }) => won)),
      'Ante reached': interval(
        runs.map(({ ante }) => ante),
        1,
      ),
      'Blinds won with one play': percent(
        sum(runs, (one) => one.singlePlays),
        sum(runs, (one) => one.roundsWon),
      ),
    })),
  );
}

function shares(ids, whole) {
  const counts = [...Map.groupBy(ids, (id) => id)].map(([id, { length }]) => ({ id, length }));
  return counts
    .sort((a, b) => b.length - a.length)
    .map(({ id, length }) => [id, percent(length, whole)]);
}

function reportVariety(runs) {
  const wins = runs.filter(({ won }) => won);
  if (wins.length === 0) return;
  const carrier = ({ points }) =>
    Object.keys(points).reduce((a, b) => (points[b] > points[a] ? b : a));
  printTable('Wins, by the combination that scored most points', [
    Object.fromEntries(shares(wins.map(carrier), wins.length)),
  ]);
  printTable('The commonest jokers in winning rows', [
    Object.fromEntries(
      shares(
        wins.flatMap(({ row }) => row),
        wins.length,
      ).slice(0, 8),
    ),
  ]);

  const perWin = (verb) => mean(wins.map(({ verbs }) => verbs[verb] ?? 0)).toFixed(1);
  const met = mean(wins.map((one) => one.met.length));
  printTable('In a won Run', [
    {
      'Jokers met': `${met.toFixed(0)} of ${JOKERS.length} (${percent(met, JOKERS.length)})`,
      ...Object.fromEntries(
        ['buy', 'pick', 'use', 'sell', 'reroll', 'skip', 'move'].map((verb) => [
          verb,
          perWin(verb),
        ]),
      ),
    },
  ]);
}

function reportTakeUp(runs, count) {
  const rows = JOKERS.map((id) => ({
    Joker: id,
    'Runs met in': sum(runs, ({ met }) => Number(met.includes(id))),
    'Taken in': sum(runs, ({ used }) => Number(used.includes(id))),
  }));
  const share = (row) => row['Taken in'] / Math.max(1, row['Runs met in']);
  printTable('The jokers taken least', rows.sort((a, b) => share(a) - share(b)).slice(0, count));
}

function reportHintTimes(runs) {
  const byPhase = Map.groupBy(
    runs.flatMap(({ hintTimes }) => hintTimes),
    ({ phase }) => phase,
  );
  printTable(
    'Time for a hint',
    [...byPhase].map(([phase, hints]) => {
      const times = hints.map(({ ms }) => ms);
      return {
        In: phase,
        Hints: times.length,
        'Mean ms': mean(times).toFixed(0),
        '95th percentile': percentile(times, 0.95).toFixed(0),
        Longest: Math.max(...times).toFixed(0),
      };
    }),
  );
}

export async function run({ quick }) {
  const count = quick ? 4 : 100;
  const expert = [];
  for (const stake of STAKES)
    expert.push(await playRow(count, 'expert', { stake, hints: stake === 1 }));
  expert.push(await playRow(count, 'expert', { sets: [] }));
  reportRows('Malatro Run: Expert', expert);
  reportVariety(expert[0].runs);
  reportHintTimes(expert[0].runs);

  const { runs } = await playRow(4 * count, 'normal', { sets: [], shopper: 'easy', lastAnte: 2 });
  printTable('A beginner: Normal’s play and Easy’s shopping, with the first jokers', [
    {
      Runs: runs.length,
      'Reach ante 3': percentInterval(runs.map(({ ante }) => Number(ante >= 3))),
    },
  ]);

  const normal = [];
  for (const deck of DECKS) normal.push(await playRow(count / 2, 'normal', { deck }));
  reportRows('Malatro Run: decks', normal);
  reportTakeUp(
    [...expert, ...normal].flatMap((row) => row.runs),
    10,
  );
}
