import { milleBornes as game } from '../../../electron/games/mille-bornes/index.ts';
import { EXPERT_WEIGHTS } from '../../../electron/games/mille-bornes/bots/compact/expert-weights.ts';
import { policyMove } from '../../../electron/games/mille-bornes/bots/compact/policy.ts';
import { ENDED } from '../../../electron/games/mille-bornes/bots/compact/race.ts';
import { Dice } from '../../../electron/games/search/dice.ts';
import { tableOf } from '../../../shared/games/mille-bornes/table.ts';
import { mean, percentile, printTable } from '../report.ts';
import { microsecondsEach, timed } from '../timing.ts';
import { reportedDeals } from '../trials.ts';
import { playMatch } from './matches.ts';
import { baselineMove, dealerAt } from './sparring.ts';

const RACES_A_HAND = 50;
const RULES = 'standard';

/** Easy's moves, because random ones seldom finish a hand and Expert's would cost more to choose. */
function handThroughPlay(start) {
  const moves = [];
  for (let state = start; state.stage !== 'ended'; state = game.play(state, moves.at(-1)).state) {
    moves.push(game.chooseMove(game.view(state, state.turn), 'easy', 0));
  }
  return moves;
}

function printPlayoutSpeed(hands) {
  const starts = reportedDeals(hands).map((deal) => game.start({ rules: RULES }, deal));
  const slow = microsecondsEach(hands, (index) => handThroughPlay(starts[index]));

  const scripts = starts.map(handThroughPlay);
  const replay = microsecondsEach(hands, (index) =>
    scripts[index].reduce((state, move) => game.play(state, move).state, starts[index]),
  );

  const deal = dealerAt(tableOf({ rules: RULES }), new Dice(1));
  const compact = (choose) =>
    microsecondsEach(hands * RACES_A_HAND, () => {
      const race = deal();
      while (race.stage !== ENDED) race.make(choose(race));
    });
  const row = (name, time) => ({
    Playout: name,
    'A hand': `${time.toFixed(1)} µs`,
    'Times as fast': (slow / time).toFixed(0),
  });
  printTable('Mille Bornes: whole hands, on one core', [
    row("Through `play`, Easy's moves", slow),
    row('Through `play`, the same moves already chosen', replay),
    row("Compact, Easy's moves", compact(baselineMove)),
    row(
      "Compact, Expert's rules of thumb",
      compact((race) => policyMove(race, EXPERT_WEIGHTS)),
    ),
  ]);
}

function printThinkingTime(matches) {
  const decisions = reportedDeals(matches).flatMap(
    (deal) => playMatch(deal, { rules: RULES }, () => ({ level: 'normal' })).decisions,
  );
  const row = (player, views, think) => {
    const times = views.map((seen, seed) => timed(() => think(seen, seed)).ms);
    return {
      Player: player,
      Decisions: times.length,
      Mean: `${mean(times).toFixed(1)} ms`,
      '99th percentile': `${percentile(times, 0.99).toFixed(0)} ms`,
    };
  };
  printTable('Mille Bornes: processor time for a decision', [
    row('Expert', decisions, (seen, seed) => game.chooseMove(seen, 'expert', seed)),
    row(
      'Coach',
      decisions.filter((_, index) => index % 8 === 0),
      game.advise,
    ),
  ]);
}

export function printSpeed(quick) {
  printPlayoutSpeed(quick ? 100 : 1000);
  printThinkingTime(quick ? 1 : 5);
}
