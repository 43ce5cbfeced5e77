// How often Expert wins each challenge. A win of one that has none yet is kept for the tests.
import fs from 'node:fs';
import { CHALLENGES, NEWEST_EDITION as edition } from '../../../shared/games/malatro/info.ts';
import { printTable } from '../report.ts';
import { malatroDeals, runTrials } from '../trials.ts';

const module = new URL('../malatro/games.ts', import.meta.url);
const WINS = new URL('../../games/malatro/third/challenge-wins.json', import.meta.url);

export async function run({ quick }) {
  const deals = malatroDeals(quick ? 2 : 10);
  const kept = JSON.parse(fs.readFileSync(WINS, 'utf8'));
  const rows = [];
  for (const challenge of CHALLENGES) {
    const setUp = { options: { mode: 'run', edition, challenge }, level: 'expert' };
    const runs = await runTrials({ label: challenge, module, name: 'playGame', deals, setUp });
    const first = runs.findIndex(({ won }) => won);
    if (first >= 0) kept[challenge] ??= { deal: deals[first], moves: runs[first].moves.join() };
    rows.push({
      Challenge: challenge,
      Won: `${runs.filter(({ won }) => won).length} of ${deals.length}`,
    });
  }
  fs.writeFileSync(WINS, `${JSON.stringify(kept, null, 2)}\n`);
  printTable('Malatro’s challenges, played by Expert', rows);
}
