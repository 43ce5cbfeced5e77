// How often Normal wins on each rung.
import { CHARACTER_IDS, characterSeat } from '../../../shared/characters.ts';
import { mean, percentInterval, printTable } from '../report.ts';
import { reportedDeals, runTrials } from '../trials.ts';

const module = new URL('./trials.ts', import.meta.url);
/** Half as many are played against Expert, which is slow. */
const CONTESTS = { 'mickey-mantle': 2000, 'mille-bornes': 1000 };

export async function run({ quick }) {
  const rows = [];
  for (const [rung, character] of CHARACTER_IDS.entries()) {
    const row = { Rung: character };
    for (const [game, count] of Object.entries(CONTESTS)) {
      const fewer = (quick ? 50 : 1) * (characterSeat(character).level === 'expert' ? 2 : 1);
      const deals = reportedDeals(count / fewer);
      const label = `${game} ${character}`;
      const results = await runTrials({
        label,
        module,
        name: 'contest',
        setUp: { game, rung },
        deals,
      });
      row[game] = percentInterval(results.map(({ won }) => won));
      row[`${game}, moves`] = mean(results.map(({ turns }) => turns)).toFixed(0);
    }
    rows.push(row);
  }
  printTable('The ladder, with Normal in the player’s seat', rows);
}
