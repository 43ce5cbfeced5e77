import { interval, mean, percentile, percentInterval, printTable } from '../report.ts';
import { malatroDeals, runTrials } from '../trials.ts';

const module = new URL('./games.ts', import.meta.url);

const PLAYERS = [
  { name: 'Expert', share: 1, setUp: { level: 'expert' } },
  { name: 'Normal', share: 1, setUp: { level: 'normal' } },
  { name: 'Easy', share: 0.5, setUp: { level: 'easy' } },
  { name: 'Expert, never shopping', share: 0.5, setUp: { level: 'expert', shops: false } },
];

const BUILDS = {
  Flushes: ['flush'],
  Straights: ['straight'],
  'Straight flushes': ['straight-flush'],
  'Pairs or sets': ['pair', 'two-pair', 'three-of-a-kind', 'full-house', 'four-of-a-kind'],
  'High cards': ['high-card'],
};

function buildOf({ points }) {
  const scoredBy = (build) => BUILDS[build].reduce((sum, id) => sum + (points[id] ?? 0), 0);
  return Object.keys(BUILDS).reduce((most, build) =>
    scoredBy(build) > scoredBy(most) ? build : most,
  );
}

function reportExpert(runs) {
  const wins = runs.filter(({ won }) => won);
  const countOf = (some, isIncluded) => some.filter(isIncluded).length;
  printTable("Expert's wins, by what scored most points", [
    Object.fromEntries(
      Object.keys(BUILDS).map((build) => [build, countOf(wins, (run) => buildOf(run) === build)]),
    ),
  ]);

  const antes = Array.from({ length: 8 }, (_, place) => place + 1);
  printTable("Expert's losses, by ante", [
    Object.fromEntries(
      antes.map((ante) => [ante, countOf(runs, (run) => !run.won && run.ante === ante)]),
    ),
  ]);

  const rows = ['round', 'shop'].map((phase) => {
    const times = runs.flatMap((run) => run.times[phase]);
    return {
      'In a': phase,
      'Moves in a won Run':
        wins.length > 0 ? mean(wins.map((run) => run.times[phase].length)).toFixed(0) : '',
      'Mean ms': mean(times).toFixed(0),
      '95th percentile': percentile(times, 0.95).toFixed(0),
    };
  });
  printTable("Expert's moves in a Run", rows);
}

export async function benchRuns(count) {
  const played = [];
  for (const { name, share, setUp } of PLAYERS) {
    const trial = {
      label: `Runs, ${name}`,
      module,
      name: 'playGame',
      deals: malatroDeals(count * share),
    };
    played.push(await runTrials({ ...trial, setUp: { options: { mode: 'run' }, ...setUp } }));
  }
  const rows = played.map((runs, place) => ({
    Player: PLAYERS[place].name,
    Runs: runs.length,
    Won: percentInterval(runs.map(({ won }) => won)),
    'Blinds beaten': interval(
      runs.map(({ roundsWon }) => roundsWon),
      1,
    ),
    'Furthest ante': Math.max(...runs.map(({ ante }) => ante)),
  }));
  printTable('Malatro Run', rows);
  reportExpert(played[0]);
}
