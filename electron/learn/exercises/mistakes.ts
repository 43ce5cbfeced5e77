import type { Judgement } from '../../../shared/analysis.ts';
import { choiceOf, isBadMove } from '../../../shared/grades.ts';
import type { Lesson } from '../../../shared/review.ts';
import { ownSeatIn } from '../../../shared/seats.ts';
import type { BotWorker } from '../../background/pool.ts';
import type { AnyAdvice } from '../../play/jobs.ts';
import type { GameAnalysis } from '../game-analysis.ts';
import type { TrialPosition } from './runner.ts';

interface Slip {
  position: number;
  played: string;
  advice: AnyAdvice;
}

const gravityOf = ({ played, advice }: Slip) => choiceOf(advice, played).cost / advice.blunder;

/** The move to find a better one for. Of several, as in a shop, it is the one that cost most. */
async function slipIn(badMove: Judgement, analysis: GameAnalysis, bots: BotWorker): Promise<Slip> {
  if (badMove.moves.length === 1) {
    const { position, played, advice } = badMove;
    const isKept = advice.choices.some(({ move }) => move === played.move);
    const choices = isKept ? advice.choices : [...advice.choices, played];
    return { position, played: played.move, advice: { ...advice, choices } };
  }

  const slips: Slip[] = [];
  for (const [step, played] of badMove.moves.entries()) {
    const position = badMove.position + step;
    const question = { view: analysis.knownAt(position), seed: analysis.seedAt(position), played };
    const advice = await bots.advise({ game: analysis.stored.game, ...question });
    slips.push({ position, played, advice });
  }
  return slips.reduce((worst, slip) => (gravityOf(slip) > gravityOf(worst) ? slip : worst));
}

/** "Find the better move" for the first fault from a position on, or else the game's first. */
export async function lessonFrom(
  from: number,
  analysis: GameAnalysis,
  bots: BotWorker,
): Promise<{ lesson: Lesson; position: TrialPosition } | null> {
  const badMoves = analysis.judgements.filter(isBadMove);
  const badMove = badMoves.find(({ position }) => position >= from) ?? badMoves[0];
  if (!badMove) return null;

  const { position, played, advice } = await slipIn(badMove, analysis, bots);
  const { game, deal, seats } = analysis.stored;
  const number = badMoves.indexOf(badMove) + 1;
  const next = badMoves[number]?.position ?? null;
  const isPart = badMove.moves.length > 1;
  return {
    lesson: { deal, number, count: badMoves.length, played, isPart, grade: badMove.grade, next },
    position: {
      game,
      seats,
      seat: ownSeatIn(seats),
      state: analysis.timeline.stateAt(position),
      log: analysis.timeline.logAt(position),
      seed: analysis.seedAt(position),
      advice,
    },
  };
}
