import { carCount } from '../../../shared/games/mille-bornes/table.ts';
import { mean, percentInterval, printTable } from '../report.ts';
import { trialsOf } from './trials.ts';

const MATCHES = 504;

const CONTESTS = [
  { Table: '2 against 2', Player: 'Expert, both partners', players: 4, level: 'expert' },
  { Table: '3 players', Player: 'Expert', players: 3, level: 'expert' },
  { Table: '3 teams', Player: 'Expert, both partners', players: 6, level: 'expert' },
];

export async function printStrength(share) {
  const rows = [];
  for (const { Table, Player, ...contest } of CONTESTS) {
    const setUp = { ...contest, rules: 'standard', against: 'easy' };
    const deals = await trialsOf('contest', setUp, (share * MATCHES) / carCount(contest));
    const matches = deals.flat();
    rows.push({
      Table,
      Player,
      Matches: matches.length,
      // The matches of a deal share their luck, so together they are one sample.
      Won: percentInterval(deals.map((ofDeal) => mean(ofDeal.map(({ won }) => won)))),
      'Longest move': `${Math.max(...matches.map(({ longest }) => longest)).toFixed(0)} ms`,
    });
  }
  printTable('Mille Bornes: Standard matches against baselines', rows);
}
