import { milleBornes as game } from '../../../electron/games/mille-bornes/index.ts';
import { EXPERT_WEIGHTS } from '../../../electron/games/mille-bornes/race/expert-weights.ts';
import { playOut } from '../../../electron/games/mille-bornes/race/policy.ts';
import { Race } from '../../../electron/games/mille-bornes/race/race.ts';
import { Dice } from '../../../electron/games/search/dice.ts';
import { mean, percentile, printTable } from '../report.ts';
import { reportedDeals } from '../trials.ts';
import { playMatch, timed } from './matches.ts';
import { dealRace } from './sparring.ts';

const RACES_A_HAND = 50;

function movesOfHand(start) {
  const moves = [];
  for (let state = start; state.stage !== 'ended'; state = game.play(state, moves.at(-1)).state) {
    moves.push(game.chooseMove(game.view(state, state.turn), 'normal', 0));
  }
  return moves;
}

/** `play` only replays moves chosen beforehand, while a race also shuffles and chooses. */
function printPlayoutSpeed(hands) {
  const starts = reportedDeals(hands).map((deal) => game.start({ rules: 'standard' }, deal));
  const scripts = starts.map((start) => ({ start, moves: movesOfHand(start) }));
  const replay = ({ start, moves }) =>
    moves.reduce((state, move) => game.play(state, move).state, start);
  const throughPlay = timed(() => scripts.forEach(replay)).milliseconds / hands;

  const race = new Race();
  const dice = new Dice(1);
  const runRaces = () => {
    for (let count = 0; count < hands * RACES_A_HAND; count++) {
      dealRace(race, 'standard', dice);
      playOut(race, EXPERT_WEIGHTS);
    }
  };
  runRaces();
  const compact = timed(runRaces).milliseconds / (hands * RACES_A_HAND);

  printTable('Mille Bornes: one whole hand', [
    {
      'Through play': `${(1000 * throughPlay).toFixed(0)} µs`,
      Compact: `${(1000 * compact).toFixed(1)} µs`,
      'Times as fast': (throughPlay / compact).toFixed(0),
    },
  ]);
}

function printThinkingTime(matches) {
  const decisions = reportedDeals(matches).flatMap(
    (deal) => playMatch(deal, 'standard', ['normal', 'normal']).decisions,
  );
  const row = (thinker, views, think) => {
    const times = views.map((seen, seed) => timed(() => think(seen, seed)).milliseconds);
    return {
      Thinker: thinker,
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
