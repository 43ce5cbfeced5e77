// How soon Expert wins each challenge. A win of one that has none yet is kept for the tests.
import fs from 'node:fs';
import { CHALLENGES, NEWEST_EDITION as edition } from '../../../shared/games/malatro/info.ts';
import { playGame } from '../malatro/games.ts';
import { printTable } from '../report.ts';
import { malatroDeals, runTrials } from '../trials.ts';

const WINS = new URL('../../games/malatro/third/challenge-wins.json', import.meta.url);

export function firstWin(challenge, deals) {
  const setUp = { options: { mode: 'run', edition, challenge }, level: 'expert' };
  for (const deal of deals) {
    const { won, moves } = playGame(deal, setUp);
    if (won) return { deal, moves: moves.join() };
  }
}

export async function run({ quick }) {
  const deals = malatroDeals(quick ? 1 : 12);
  const wins = await runTrials({
    label: 'Challenges',
    module: import.meta.url,
    name: 'firstWin',
    deals: CHALLENGES,
    setUp: deals,
  });

  const kept = JSON.parse(fs.readFileSync(WINS, 'utf8'));
  CHALLENGES.forEach((challenge, place) => (kept[challenge] ??= wins[place]));
  fs.writeFileSync(WINS, `${JSON.stringify(kept, null, 2)}\n`);
  printTable(
    'Malatro’s challenges, played by Expert',
    CHALLENGES.map((challenge, place) => ({
      Challenge: challenge,
      'First won on try': deals.indexOf(wins[place]?.deal) + 1 || `none of ${deals.length}`,
    })),
  );
}
