import { t } from '../../../shared/words/index.ts';
import { interval, mean, percentInterval, printTable } from '../report.ts';
import { reportedDeals, runTrials } from '../trials.ts';
import { printSpeed } from './speed.ts';

/** Each deal is played from both seats. The cheap rows can afford more. */
const CONTESTS = [
  { rules: 'standard', level: 'normal', against: 'easy', deals: 2000 },
  { rules: 'jamb', level: 'normal', against: 'easy', deals: 2000 },
  { rules: 'standard', level: 'expert', against: 'easy', deals: 500 },
  { rules: 'standard', level: 'expert', against: 'normal', deals: 500 },
  { rules: 'jamb', level: 'expert', against: 'normal', deals: 500 },
];

const QUICK_SHARE = 1 / 50;

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const titleOf = ({ level, against }) => `${capitalised(level)} against ${capitalised(against)}`;

const runDuels = (setUp, quick) =>
  runTrials({
    label: `${titleOf(setUp)}, ${t(`variant.${setUp.rules}`)}`,
    module: new URL('./matches.ts', import.meta.url),
    name: 'contest',
    setUp,
    deals: reportedDeals(setUp.deals * (quick ? QUICK_SHARE : 1)),
  });

/** The two matches of a deal share their luck, so together they are one sample. */
function strengthRow(contest, duels) {
  const leads = duels.map((pair) => mean(pair.map(({ lead }) => lead)));
  const hands = duels.map((pair) => mean(pair.map((match) => match.hands)));
  // All the points over all the hands: a mean of each match's mean would favour short matches.
  const handsAMatch = mean(hands);
  const ratio = mean(leads) / handsAMatch;
  const linearised = leads.map((lead, deal) => ratio + (lead - ratio * hands[deal]) / handsAMatch);
  return {
    Rules: t(`variant.${contest.rules}`),
    Contest: titleOf(contest),
    Matches: 2 * duels.length,
    Won: percentInterval(duels.map((pair) => mean(pair.map(({ won }) => won)))),
    'Points a hand ahead': interval(linearised),
  };
}

export async function run({ quick }) {
  const rows = [];
  for (const contest of CONTESTS) rows.push(strengthRow(contest, await runDuels(contest, quick)));
  printTable('Mille Bornes: strength', rows);

  printSpeed(quick);
}
