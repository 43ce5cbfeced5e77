// The trials, which run in worker threads. Seat 0 is judged, and Normal plays the others.
import { randomFor, deriveSeed } from '../../../electron/games/random.ts';
import { decisionsIn } from '../../../electron/games/coach/decisions.ts';
import { judge } from '../../../electron/games/coach/judge.ts';
import { analysisOf } from '../../../electron/games/coach/summary.ts';
import { games, grade } from '../../../electron/games/index.ts';
import { timed } from '../timing.ts';

const SECOND_OPINION = 10;

function playGame(deal, { game, options, level }) {
  const rules = games[game];
  const states = [rules.start(options, deal)];
  const moves = [];
  for (let seat; (seat = rules.toAct(states.at(-1))) !== null;) {
    const state = states.at(-1);
    const seed = deriveSeed(deal, 'move', moves.length);
    const move = rules.chooseMove(rules.view(state, seat), seat === 0 ? level : 'normal', seed);
    moves.push(move);
    states.push(rules.play(state, move).state);
  }
  const { won } = rules.result(states.at(-1), 0);
  return { rules, states, won: Number(won), decisions: decisionsIn(rules, states, moves, 0) };
}

const seedAt = (deal, { position }) => deriveSeed(deal, 'advice', position);

/** Each by a toss of its own. A fixed number from each game would favour those that ended soon. */
function sampleOf(decisions, deal, every) {
  const random = randomFor(deal, 'sample');
  return decisions.filter(() => random.below(every) === 0);
}

export function analyse(deal, setUp) {
  const { decisions } = playGame(deal, setUp);
  const { result, ms } = timed(() =>
    analysisOf(decisions.map((decision) => judge(setUp.game, decision, seedAt(deal, decision)))),
  );
  return { accuracy: result.accuracy, grades: result.judgements.map((one) => one.grade), ms };
}

/** Grades moves picked evenly from the legal ones, and looks again at each blunder. */
export function gradeAtRandom(deal, setUp) {
  const { rules, states, decisions } = playGame(deal, { ...setUp, level: 'normal' });
  return sampleOf(decisions, deal, setUp.every).map((decision) => {
    const seed = seedAt(deal, decision);
    const move = randomFor(seed, 'even').pick(rules.legalMoves(states[decision.position]));
    const first = grade(setUp.game, decision.view, move, seed);
    const again =
      first === 'blunder' &&
      judge(setUp.game, { ...decision, moves: [move] }, seed + 7, SECOND_OPINION);
    return { first, second: again ? again.grade : null };
  });
}

export function forecast(deal, setUp) {
  const { won, decisions } = playGame(deal, { ...setUp, level: 'normal' });
  const chances = sampleOf(decisions, deal, setUp.every).map(
    (decision) => judge(setUp.game, decision, seedAt(deal, decision)).chance,
  );
  return { chances, won };
}
