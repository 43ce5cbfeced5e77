// "Find the better move": a step for each bad move of one game.
import type { Judgement } from '../../../shared/analysis.ts';
import { choiceOf, isBadMove } from '../../../shared/grades.ts';
import { phrase } from '../../../shared/words/messages.ts';
import type { TaskGroup } from '../../background/pool.ts';
import { adviceJob, type AnyAdvice } from '../../play/jobs.ts';
import type { GameAnalysis } from '../game-analysis.ts';
import type { Exercise, Step } from './exercise.ts';

interface WeighedMove {
  position: number;
  played: string;
  advice: AnyAdvice;
}

const blundersIn = ({ played, advice }: WeighedMove) =>
  choiceOf(advice, played).cost / advice.blunder;

/** Of several moves that were judged as one, as in a shop, the one that cost most. */
async function worstMoveIn(
  judgement: Judgement,
  analysis: GameAnalysis,
  tasks: TaskGroup,
): Promise<WeighedMove> {
  if (judgement.moves.length === 1) {
    const { position, played, advice } = judgement;
    const isKept = advice.choices.some(({ move }) => move === played.move);
    const choices = isKept ? advice.choices : [...advice.choices, played];
    return { position, played: played.move, advice: { ...advice, choices } };
  }

  const weighed: WeighedMove[] = [];
  for (const [step, played] of judgement.moves.entries()) {
    const position = judgement.position + step;
    const question = { view: analysis.knownAt(position), seed: analysis.seedAt(position), played };
    const advice = await tasks.run(adviceJob, { game: analysis.stored.game, ...question });
    weighed.push({ position, played, advice });
  }
  return weighed.reduce((worst, move) => (blundersIn(move) > blundersIn(worst) ? move : worst));
}

/** It starts at the first bad move from a position on, or else the game's first. Null if there is none. */
export function mistakeExercise(analysis: GameAnalysis, from: number): Exercise | null {
  const { stored } = analysis;
  const badMoves = analysis.judgements.filter(isBadMove);
  const count = badMoves.length;

  const steps = badMoves.map((judgement, place) => async (tasks: TaskGroup): Promise<Step> => {
    const { position, played, advice } = await worstMoveIn(judgement, analysis, tasks);
    const [number, isPart] = [place + 1, judgement.moves.length > 1];
    return {
      position: { ...stored, moves: stored.moves.slice(0, position) },
      goal: { seed: analysis.seedAt(position), advice },
      words: {
        title: phrase('better-move.title'),
        subtitle: phrase('better-move.subtitle', { deal: stored.deal, number, count }),
        prompt: phrase('better-move.prompt', { move: played, isPart, grade: judgement.grade }),
        notes: [],
        next: phrase(number < count ? 'better-move.next' : 'better-move.finish'),
      },
    };
  });
  const first = badMoves.findIndex(({ position }) => position >= from);
  return count > 0 ? { steps: steps.slice(Math.max(0, first)) } : null;
}
