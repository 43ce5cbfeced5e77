// Fits the curves of bots/outlook.ts to matches between Normal players, and prints them.
// On Electron's Node: fit.ts [counts of players]
import { chanceByCurve } from '../../../electron/games/mille-bornes/bots/outlook.ts';
import { milleBornes } from '../../../electron/games/mille-bornes/index.ts';
import { totalsOf } from '../../../electron/games/mille-bornes/score.ts';
import { PLAYER_COUNTS, RULE_SETS } from '../../../shared/games/mille-bornes/info.ts';

const MATCHES = 2500;
const STRIDES = [1.3, 1.1, 1.03];

/**
 * The totals between the hands of one match, each with its winner. Whole matches are played, since
 * with three cars the leader draws the hazards.
 */
function standingsIn(options, deal) {
  let state = milleBornes.start(options, deal);
  const path = [];
  for (let seat; (seat = milleBornes.toAct(state)) !== null;) {
    const move =
      milleBornes.routineMove(state) ??
      milleBornes.chooseMove(milleBornes.view(state, seat), 'normal', deal);
    if (move === 'next') path.push(totalsOf(state));
    state = milleBornes.play(state, move).state;
  }
  const final = totalsOf(state);
  return path.map((totals) => ({ totals, winner: final.indexOf(Math.max(...final)) }));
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

const named = process.argv.slice(2).map(Number);
for (const rules of RULE_SETS) {
  for (const players of named.length > 0 ? named : PLAYER_COUNTS) {
    const matches = Array.from({ length: MATCHES }, (_, deal) =>
      standingsIn({ rules, players }, deal),
    );
    const fit = fitTo(matches.flat());
    console.log(rules, players, JSON.stringify(fit));
  }
}
