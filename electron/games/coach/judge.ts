import type { Judgement } from '../../../shared/analysis.ts';
import { choiceOf, gradeOf, isAtLeast } from '../../../shared/grades.ts';
import { LINE_JOINT, type Game } from '../contract.ts';
import type { Decision } from './decisions.ts';

const CHOICES_KEPT = 3;

export function judge(rules: Game, decision: Decision, seed: number, effort = 1): Judgement {
  const { position, view, moves } = decision;
  const line = moves.join(LINE_JOINT);
  const advice = rules.advise(view, seed, line, effort);
  const played = choiceOf(advice, line);
  const grade = gradeOf(played, advice);
  const { choices, prize = 1 } = advice;
  const [best = played] = choices;
  const singleMoves = choices.filter(({ move }) => !move.includes(LINE_JOINT));
  return {
    position,
    moves,
    grade,
    played,
    advice: { ...advice, choices: singleMoves.slice(0, CHOICES_KEPT) },
    chance: prize * played.chance,
    loss: isAtLeast(grade, 'inaccuracy') ? prize * Math.max(0, best.chance - played.chance) : 0,
  };
}
