import { interval, mean, printTable } from '../report.ts';
import { trialsOf } from './trials.ts';

const FIFTHS = [0, 1, 2, 3, 4];

export const FORECASTS = [
  { name: '2 players', options: { rules: 'standard' }, games: 700, every: 60 },
  { name: '3 players', options: { rules: 'standard', players: 3 }, games: 400, every: 70 },
  {
    name: 'Race, 2 teams',
    options: { rules: 'jamb', players: 4, length: 'race' },
    games: 700,
    every: 35,
  },
  {
    name: 'Race, 3 players',
    options: { rules: 'jamb', players: 3, length: 'race' },
    games: 700,
    every: 35,
  },
];

/** The chances stated in one game share its outcome, so the interval counts games. */
function cellFor(games, fifth) {
  const inFifth = games.map((all) =>
    all.filter(({ stated }) => Math.min(4, Math.floor(5 * stated)) === fifth),
  );
  const all = inFifth.flat();
  if (all.length === 0) return '';
  const rate = mean(all.map(({ won }) => won));
  const surplus = (ofGame) => ofGame.reduce((sum, { won }) => sum + won - rate, 0);
  const linearised = inFifth.map(
    (ofGame) => 100 * (rate + (surplus(ofGame) * games.length) / all.length),
  );
  return `${(100 * mean(all.map(({ stated }) => stated))).toFixed(0)}: ${interval(linearised)}`;
}

export async function printChances(share, forecasts = FORECASTS) {
  const rows = [];
  for (const { name, games, ...setUp } of forecasts) {
    const played = await trialsOf('forecasts', setUp, share * games);
    const cells = FIFTHS.map((fifth) => [
      `${20 * fifth} to ${20 * fifth + 20}%`,
      cellFor(played, fifth),
    ]);
    rows.push({ Table: name, Games: played.length, ...Object.fromEntries(cells) });
  }
  printTable('Mille Bornes: percent stated, and percent really won', rows);
}
