import type { Judgement } from '../../../shared/analysis.ts';
import { LINE_JOINT } from '../../../shared/contract.ts';
import type { GameId } from '../../../shared/games/index.ts';
import { choiceOf, isAtLeast } from '../../../shared/grades.ts';
import { grade, rulesOf } from '../index.ts';
import type { Decision } from './decisions.ts';

const CHOICES_KEPT = 3;

export function judge(game: GameId, decision: Decision, seed: number, effort = 1): Judgement {
  const { position, view, moves } = decision;
  const line = moves.join(LINE_JOINT);
  const advice = rulesOf(game).advise(view, seed, line, effort);
  const played = choiceOf(advice, line);
  const earned = grade(game, view, line, seed, advice);
  const { choices, prize = 1 } = advice;
  const [best = played] = choices;
  const singleMoves = choices.filter(({ move }) => !move.includes(LINE_JOINT));
  return {
    position,
    moves,
    grade: earned,
    played,
    advice: { ...advice, choices: singleMoves.slice(0, CHOICES_KEPT) },
    chance: prize * played.chance,
    loss: isAtLeast(earned, 'inaccuracy') ? prize * Math.max(0, best.chance - played.chance) : 0,
  };
}
