// Whether the coach tells good from bad, and whether its chances come true.
import { LEVELS } from '../../../shared/contract.ts';
import { isAtLeast } from '../../../shared/grades.ts';
import { interval, mean, percentile, percentInterval, printTable } from '../report.ts';
import { reportedDeals, runTrials } from '../trials.ts';

const module = new URL('./trials.ts', import.meta.url);
const FIFTHS = [0, 1, 2, 3, 4];

/** How many games each trial plays. Some look at one decision in `every`. */
const SUBJECTS = [
  {
    name: 'Mickey Mantle',
    setUp: { game: 'mickey-mantle', options: { computers: 3 } },
    analyse: { games: 200 },
    gradeAtRandom: { games: 120, every: 3 },
    timeHints: { games: 60, every: 2 },
    forecast: { games: 2500, every: 5 },
  },
  {
    name: 'Mille Bornes',
    setUp: { game: 'mille-bornes', options: { rules: 'jamb' } },
    analyse: { games: 120 },
    gradeAtRandom: { games: 120, every: 35 },
    timeHints: { games: 30, every: 12 },
    forecast: { games: 900, every: 90 },
  },
  {
    name: 'Malatro, Classic',
    setUp: { game: 'malatro', options: { mode: 'classic' } },
    analyse: { games: 200 },
    gradeAtRandom: { games: 60, every: 3 },
    timeHints: { games: 60, every: 1 },
    forecast: { games: 300, every: 4 },
  },
  {
    name: 'Malatro, a Run',
    setUp: { game: 'malatro', options: { mode: 'run', edition: 3 } },
    analyse: { games: 20 },
    gradeAtRandom: { games: 25, every: 10 },
    timeHints: { games: 20, every: 4 },
    forecast: { games: 80, every: 20 },
  },
  {
    name: 'Mickey Mantle, a match of three',
    setUp: { game: 'mickey-mantle', options: { seats: 3, length: 'match' } },
    forecast: { games: 1000, every: 30 },
  },
  {
    name: 'Mille Bornes, three players',
    setUp: { game: 'mille-bornes', options: { rules: 'standard', players: 3 } },
    forecast: { games: 3000, every: 70 },
  },
  {
    name: 'Mille Bornes, a race of two teams',
    setUp: { game: 'mille-bornes', options: { rules: 'jamb', players: 4, length: 'race' } },
    forecast: { games: 500, every: 10 },
  },
];

const shareOf = (grades, fault) => {
  const badMoves = grades.filter((grade) => isAtLeast(grade, fault));
  return `${((100 * badMoves.length) / grades.length).toFixed(1)}% of ${grades.length}`;
};

function calibrationRows(name, forecasts) {
  return FIFTHS.flatMap((fifth) => {
    // A game has one outcome, so only the first of its chances in each fifth is counted.
    const inFifth = forecasts.flatMap(({ chances, won }) => {
      const chance = chances.find((one) => Math.min(4, Math.floor(5 * one)) === fifth);
      return chance === undefined ? [] : [{ chance, won }];
    });
    if (inFifth.length < 2) return [];
    return {
      Game: name,
      Games: inFifth.length,
      Stated: `${(100 * mean(inFifth.map(({ chance }) => chance))).toFixed(1)}%`,
      'Really won': percentInterval(inFifth.map(({ won }) => won)),
    };
  });
}

function trialsOf(subject, share) {
  return (name, level) => {
    const { games, every } = subject[name];
    return runTrials({
      label: `${subject.name}: ${name} ${level ?? ''}`,
      module,
      name,
      setUp: { ...subject.setUp, level, every },
      deals: reportedDeals(Math.max(2, Math.round(games * share))),
    });
  };
}

async function measureGrades(subject, trials) {
  const byLevel = {};
  for (const level of LEVELS) byLevel[level] = await trials('analyse', level);
  const atRandom = (await trials('gradeAtRandom'))
    .flat()
    .filter(({ first }) => first !== 'decided');
  const accuracies = (level) => byLevel[level].flatMap(({ accuracy }) => accuracy ?? []);
  const faults = Object.values(byLevel).flatMap((games) => games.flatMap((game) => game.faults));
  const faultsThat = (does) =>
    `${(100 * mean(faults.map((fault) => Number(fault[does])))).toFixed(1)}% of ${faults.length}`;
  const hints = (await trials('timeHints')).flat();
  const seconds = Object.values(byLevel).flatMap((games) => games.map(({ ms }) => ms / 1000));

  printTable(`${subject.name}: grades`, [
    {
      'Even picks, inaccuracy or worse': shareOf(
        atRandom.map(({ first }) => first),
        'inaccuracy',
      ),
      "Expert's, mistake or worse": shareOf(
        byLevel.expert.flatMap(({ grades }) => grades),
        'mistake',
      ),
      ...Object.fromEntries(LEVELS.map((level) => [level, interval(accuracies(level), 1)])),
      'Blunders upheld': shareOf(
        atRandom.flatMap(({ second }) => second ?? []),
        'mistake',
      ),
      'Faults that name the move': faultsThat('namesMove'),
      'With a concrete reason and an idea': faultsThat('teaches'),
      'Hint, 95th percentile, ms': percentile(hints, 0.95).toFixed(0),
      'Mean s': mean(seconds).toFixed(1),
      'Longest s': Math.max(...seconds).toFixed(1),
    },
  ]);
}

export async function run({ quick }) {
  for (const subject of SUBJECTS) {
    const trials = trialsOf(subject, quick ? 0.1 : 1);
    if (subject.analyse) await measureGrades(subject, trials);
    const rows = calibrationRows(subject.name, await trials('forecast'));
    if (rows.length > 0) printTable(`${subject.name}: stated chances`, rows);
  }
}
