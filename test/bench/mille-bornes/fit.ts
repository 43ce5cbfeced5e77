// Fits the curves of bots/outlook.ts to matches between Normal players, and prints them.
import { NORMAL_WEIGHTS } from '../../../electron/games/mille-bornes/bots/compact/weights.ts';
import { chanceByCurve } from '../../../electron/games/mille-bornes/bots/outlook.ts';
import { Dice } from '../../../electron/games/search/dice.ts';
import { MATCH_TARGET, PLAYER_COUNTS, RULE_SETS } from '../../../shared/games/mille-bornes/info.ts';
import { tableOf } from '../../../shared/games/mille-bornes/table.ts';
import { dealerAt, pointsAfter } from './sparring.ts';

const HANDS = 5000;
const MATCHES = 8000;
const STRIDES = [1.3, 1.1, 1.03];

/** The totals between hands, each with its match's winner. Matches are made up from played hands. */
function standingsAt(table, dice) {
  const deal = dealerAt(table, dice);
  const hands = Array.from({ length: HANDS }, () =>
    pointsAfter(deal(), NORMAL_WEIGHTS, NORMAL_WEIGHTS),
  );
  return Array.from({ length: MATCHES }).flatMap(() => {
    const path = [hands[dice.below(HANDS)]];
    while (Math.max(...path.at(-1)) < MATCH_TARGET) {
      path.push(hands[dice.below(HANDS)].map((points, car) => points + path.at(-1)[car]));
    }
    const final = path.pop();
    return path.map((totals) => ({ totals, winner: final.indexOf(Math.max(...final)) }));
  });
}

/** The likeliest curve, found by changing one number at a time. */
function fitTo(standings) {
  const scored = (fit) => ({
    fit,
    likelihood: standings.reduce(
      (sum, { totals, winner }) => sum + Math.log(chanceByCurve(fit, totals, winner)),
      0,
    ),
  });
  let best = scored({ swing: 1000, spread: 22, lastHand: 600 });
  for (const stride of STRIDES) {
    for (let before; before !== best;) {
      before = best;
      for (const name of Object.keys(best.fit)) {
        const tried = [stride, 1 / stride].map((by) =>
          scored({ ...best.fit, [name]: best.fit[name] * by }),
        );
        best = tried.find(({ likelihood }) => likelihood > best.likelihood + 0.5) ?? best;
      }
    }
  }
  return best.fit;
}

for (const rules of RULE_SETS) {
  for (const players of PLAYER_COUNTS) {
    const fit = fitTo(standingsAt(tableOf({ rules, players }), new Dice(players)));
    console.log(rules, players, JSON.stringify(fit));
  }
}
