import { mean, percentile, percentInterval, printTable } from '../report.ts';

const SUBJECTS = { round: 'Classic round', blind: 'This blind', 'next-boss': 'The next boss' };

const BANDS = [
  { name: 'under 50%', holds: (chance) => chance < 0.5 },
  { name: '50 to 90%', holds: (chance) => chance >= 0.5 && chance < 0.9 },
  { name: '90% or more', holds: (chance) => chance >= 0.9 },
];

/** Holds the chances that hints stated against what Expert went on to do. */
export function reportForecasts(games) {
  const forecasts = games.flatMap((game) => game.forecasts);
  const about = Object.entries(SUBJECTS)
    .map(([subject, name]) => ({ name, all: forecasts.filter((one) => one.subject === subject) }))
    .filter(({ all }) => all.length > 0);

  const rows = about.flatMap(({ name, all }) =>
    BANDS.flatMap((band) => {
      const some = all.filter(({ chance }) => band.holds(chance));
      if (some.length < 2) return [];
      return {
        'Chance of winning': name,
        Band: band.name,
        Hints: some.length,
        Stated: `${(100 * mean(some.map(({ chance }) => chance))).toFixed(1)}%`,
        Won: percentInterval(some.map(({ won }) => won)),
      };
    }),
  );
  printTable('Malatro: stated chances and outcomes', rows);

  const times = about.map(({ name, all }) => {
    const spent = all.map(({ ms }) => ms);
    return {
      Hint: name,
      'Mean ms': mean(spent).toFixed(0),
      '95th percentile': percentile(spent, 0.95).toFixed(0),
    };
  });
  printTable('Malatro: time for a hint', times);
}
