// What each level loses a decision, on deals kept for tuning. Each game's `errorRates` come from this.
import { LEVELS } from '../../../shared/contract.ts';
import { interval, printTable } from '../report.ts';
import { reportedDeals, runTrials } from '../trials.ts';

const module = new URL('../coach/trials.ts', import.meta.url);

const TABLES = [
  ['mickey-mantle', { computers: 2 }, 80],
  ['mickey-mantle', { computers: 3 }, 80],
  ['mickey-mantle', { computers: 4 }, 80],
  ['mickey-mantle', { seats: 6 }, 80],
  ['mille-bornes', { rules: 'jamb' }, 16],
  ['mille-bornes', { rules: 'standard' }, 16],
  ['mille-bornes', { rules: 'standard', players: 3 }, 10],
  ['mille-bornes', { rules: 'standard', players: 4 }, 16],
  ['mille-bornes', { rules: 'jamb', length: 'race' }, 50],
  ['malatro', { mode: 'classic' }, 100],
  ['malatro', { mode: 'run', edition: 2 }, 10],
];

export async function run({ quick }) {
  const rows = [];
  for (const [game, options, games] of TABLES) {
    const row = { Game: game, Table: JSON.stringify(options) };
    for (const level of LEVELS) {
      const label = `${game} ${row.Table} ${level}`;
      const deals = reportedDeals(quick ? 4 : games, 1);
      const setUp = { game, options, level };
      const results = await runTrials({ label, module, name: 'analyse', setUp, deals });
      row[level] = interval(
        results.flatMap(({ rate }) => rate ?? []),
        3,
      );
    }
    rows.push(row);
  }
  printTable('Blunders a decision', rows);
}
