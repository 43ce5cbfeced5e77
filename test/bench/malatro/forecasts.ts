import { mean, percentile, percentInterval, printTable } from '../report.ts';

const SUBJECTS = { round: 'Classic round', blind: 'This blind' };

const BANDS = [
  { name: 'under 50%', holds: (chance) => chance < 0.5 },
  { name: '50 to 90%', holds: (chance) => chance >= 0.5 && chance < 0.9 },
  { name: '90% or more', holds: (chance) => chance >= 0.9 },
];

const LEVELS = { normal: 'Normal', expert: 'Expert' };

/** A chance assumes that Normal plays on, so Normal should meet it and Expert beat it. */
function outcomes(forecasts) {
  const cells = Object.entries(LEVELS).flatMap(([level, name]) => {
    const some = forecasts.filter((one) => one.level === level);
    const stated = `${(100 * mean(some.map(({ chance }) => chance))).toFixed(1)}%`;
    const isEnough = some.length > 1;
    return [
      [`${name}: hints`, some.length],
      [`${name}: stated`, isEnough ? stated : ''],
      [`${name}: won`, isEnough ? percentInterval(some.map(({ won }) => won)) : ''],
    ];
  });
  return Object.fromEntries(cells);
}

/** Holds the chances that hints stated against what the player went on to do. */
export function reportForecasts(games) {
  const forecasts = games.flatMap((game) => game.forecasts);
  const about = Object.entries(SUBJECTS)
    .map(([subject, name]) => ({ name, all: forecasts.filter((one) => one.subject === subject) }))
    .filter(({ all }) => all.length > 0);

  const rows = about.flatMap(({ name, all }) =>
    BANDS.map((band) => ({
      'Chance of winning': name,
      Band: band.name,
      ...outcomes(all.filter(({ chance }) => band.holds(chance))),
    })),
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
