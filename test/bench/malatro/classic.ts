import { CLASSIC_JOKERS } from '../../../electron/games/malatro/editions/first/classic-jokers.ts';
import { selections } from '../../../electron/games/malatro/places.ts';
import { LEVELS } from '../../../shared/contract.ts';
import { interval, mean, percentInterval, printTable } from '../report.ts';
import { malatroDeals, runTrials } from '../trials.ts';

const module = new URL('./games.ts', import.meta.url);

const JOKER_SETS = [[], ...selections(CLASSIC_JOKERS.length, 2)]
  .map((places) => places.map((place) => CLASSIC_JOKERS[place].id))
  .sort((a, b) => a.length - b.length);

/** Easy and Normal cost next to nothing, so they play this many times Expert's deals. */
const CHEAP = 2;

const play = (label, setUp, count) =>
  runTrials({ label, module, name: 'playInTurn', setUp, deals: malatroDeals(count) });

export async function benchClassicMeans(count) {
  const options = { mode: 'classic', kickers: true, target: Number.MAX_SAFE_INTEGER };
  const rows = [];
  for (const [name, size] of [
    ['None', 0],
    ['Two, the six pairs pooled', 2],
  ]) {
    const setUps = JOKER_SETS.filter(({ length }) => length === size).map((jokers) => ({ jokers }));
    const row = { Jokers: name };
    for (const level of LEVELS) {
      const games = await play(`${name}, ${level}`, { options, level, setUps }, count);
      row[level] = interval(games.map(({ score }) => score));
      if (level === 'expert')
        row['expert, ms a move'] = mean(games.flatMap(({ times }) => times.round)).toFixed(0);
    }
    rows.push(row);
  }
  printTable(`Malatro Classic: the total of all three plays, ${count} deals a row`, rows);
}

export async function benchClassicTargets(count) {
  const setUps = JOKER_SETS.flatMap((jokers) =>
    [true, false].map((kickers) => ({ jokers, options: { mode: 'classic', kickers } })),
  );
  const games = {};
  for (const level of LEVELS) {
    const deals = setUps.length * count * (level === 'expert' ? 1 : CHEAP);
    games[level] = await play(`Targets, ${level}`, { level, setUps }, deals);
  }

  const winRates = (isIncluded) =>
    Object.fromEntries(
      LEVELS.map((level) => [
        level,
        percentInterval(games[level].filter(isIncluded).map(({ won }) => won)),
      ]),
    );
  const rows = setUps.map(({ jokers, options }, place) => {
    const isIncluded = ({ which }) => which === place;
    return {
      Jokers: jokers.join(', ') || 'none',
      Kickers: options.kickers ? 'on' : 'off',
      Target: games.easy.find(isIncluded).target,
      ...winRates(isIncluded),
    };
  });
  const title = `Malatro Classic: rounds won, ${count} deals a row for Expert and ${count * CHEAP} for the others`;
  printTable(title, [...rows, { Jokers: 'All', ...winRates(() => true) }]);
}
