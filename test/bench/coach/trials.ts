// The trials, which run in worker threads.
import { habitsIn } from '../../../electron/games/coach/habits.ts';
import { judge } from '../../../electron/games/coach/judge.ts';
import { analysisOf, errorRateOf } from '../../../electron/games/coach/summary.ts';
import { games, grade } from '../../../electron/games/index.ts';
import { randomFor } from '../../../electron/games/random.ts';
import { HABITS_NAMED, RECENT_GAMES } from '../../../electron/learn/habits.ts';
import { LINE_JOINT } from '../../../shared/contract.ts';
import { isBadMove } from '../../../shared/grades.ts';
import { hinted, isWonBy, lastPlayOf } from '../../games/malatro/last-plays.ts';
import { timed } from '../timing.ts';
import { reportedDeals } from '../trials.ts';
import { BAD_HABITS } from './bad-habits.ts';
import { judgeAll, playGame, seedAt } from './play.ts';

const SECOND_OPINION = 10;

/** Reasons that give only the gap between two moves, or say that there is none. */
const VAGUE = ['close', 'as-good', 'wins-more', 'scores-more', 'nothing-wanted', 'only-move'];

function wordsAgainst({ moves, advice: { reason, idea } }) {
  const isConcrete = !VAGUE.includes(reason.code) || (reason.lack ?? reason).code === 'leaves';
  return {
    namesMove: reason.over === moves.join(LINE_JOINT),
    teaches: isConcrete && idea !== undefined,
  };
}

/** Each by a toss of its own. A fixed number from each game would favour those that ended soon. */
function sampleOf(decisions, deal, every) {
  const random = randomFor(deal, 'sample');
  return decisions.filter(() => random.below(every) === 0);
}

export function analyse(deal, setUp) {
  const { rules, decisions } = playGame(deal, setUp);
  const { result: judgements, ms } = timed(() => judgeAll(setUp.game, deal, decisions));
  return {
    rate: errorRateOf(judgements),
    accuracy: analysisOf(judgements, rules.errorRates(setUp.options)).accuracy,
    grades: judgements.map((one) => one.grade).filter((one) => one !== 'decided'),
    faults: judgements.filter(isBadMove).map(wordsAgainst),
    ms,
  };
}

export function timeHints(deal, setUp) {
  const { rules, decisions } = playGame(deal, { ...setUp, level: 'normal' });
  return sampleOf(decisions, deal, setUp.every).map(
    (decision) => timed(() => rules.advise(decision.view, seedAt(deal, decision))).ms,
  );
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

/** The habits that Statistics would name after a stretch of games, from this deal on. */
export function nameHabits(first, { idea, hasHabit }) {
  const { game, options, change } = BAD_HABITS[idea];
  const habit = (view, move) => (hasHabit && change(view, move)) || move;
  const judged = reportedDeals(RECENT_GAMES, first).map((deal) =>
    judgeAll(game, deal, playGame(deal, { game, options, level: 'normal' }, habit).decisions),
  );
  return habitsIn(judged)
    .slice(0, HABITS_NAMED)
    .map((one) => one.idea);
}

/** Null if the deal gives no last play with a sure win. */
export function followHints(deal) {
  const found = lastPlayOf(deal);
  if (!found) return null;
  const { ms } = timed(() => hinted(games.malatro.view(found.state)));
  return { isWon: isWonBy(hinted, found.state), ms };
}
