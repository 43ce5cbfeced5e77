import type { Judgement } from '../../../shared/analysis.ts';
import { choiceOf, gradeOf, isAtLeast } from '../../../shared/grades.ts';
import type { Game } from '../contract.ts';
import type { Decision } from './decisions.ts';

const CHOICES_KEPT = 3;

export function judge(rules: Game, decision: Decision, seed: number, effort = 1): Judgement {
  const { position, view, moves } = decision;
  const [move = ''] = moves;
  const advice = rules.advise(view, seed, move, effort);
  const played = choiceOf(advice, move);
  const grade = gradeOf(played, advice);
  const [best = played] = advice.choices;
  return {
    position,
    moves,
    grade,
    played,
    advice: { ...advice, choices: advice.choices.slice(0, CHOICES_KEPT) },
    chance: played.chance,
    loss: isAtLeast(grade, 'inaccuracy') ? Math.max(0, best.chance - played.chance) : 0,
  };
}
