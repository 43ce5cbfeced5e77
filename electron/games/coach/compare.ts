// What every coach works out in the same way, once it has weighed the moves.
import type { Advice, Choice, Idea } from '../../../shared/contract.ts';
import { gradeOf, isAsGoodAsBest, isBadMove } from '../../../shared/grades.ts';

type Weighed = Pick<Advice<unknown>, 'choices' | 'blunder' | 'decided'>;

/** Below this, a cost is only the rounding of sums. */
const NOTHING = 1e-9;

/** Set if every move ended alike in every playout. `choices` must hold all the legal moves. */
export function decidedAmong(choices: readonly Choice[]): Pick<Weighed, 'decided'> {
  const [best, second] = choices;
  if (!best || !second || choices.some(({ cost, error }) => cost + error > NOTHING)) return {};
  if (best.chance < NOTHING) return { decided: 'lost' };
  return { decided: best.chance > 1 - NOTHING ? 'won' : 'same' };
}

/** The move to set the best against: the one played if it is worse, or else the next that is. */
export function worseChoice(weighed: Weighed, played: string | undefined): Choice | undefined {
  const worse = weighed.choices.filter((choice) => !isAsGoodAsBest(choice, weighed));
  return worse.find(({ move }) => move === played) ?? worse[0];
}

/** `ideaOf` says what a move gets wrong. `unweighed` are plainly bad moves that were not tried. */
export function ideasIn(
  weighed: Weighed,
  over: Choice | undefined,
  ideaOf: (move: string) => Idea,
  unweighed: readonly string[] = [],
): Pick<Advice<unknown>, 'idea' | 'pitfalls'> {
  const faults = weighed.choices.filter((choice) => isBadMove({ grade: gradeOf(choice, weighed) }));
  const pitfalls = [...new Set([...faults.map(({ move }) => move), ...unweighed].map(ideaOf))];
  return { ...(over && { idea: ideaOf(over.move) }), pitfalls };
}
