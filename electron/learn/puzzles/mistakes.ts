import { type Judgement } from '../../../shared/analysis.ts';
import type { GameId } from '../../../shared/games/index.ts';
import { answersIn, hasClearBest } from '../../games/puzzles/answers.ts';
import type { Attempt, ParlourRecord } from '../../record/index.ts';
import { mistakesDue } from './schedule.ts';

/** One of the player's own bad moves, as a puzzle. */
export interface Mistake {
  id: string;
  gameId: string;
  judgement: Judgement;
}

/** Joins a game's id and a position. No shipped puzzle's id contains it. */
const JOINT = '@';

export const mistakeId = (gameId: string, position: number) => [gameId, position].join(JOINT);

export const isAtMistake = ({ puzzle }: Attempt): boolean => puzzle.includes(JOINT);

/** A bad sequence of moves is posed at its first, if a clearly better move was missed there. */
export function isPosable({ moves, advice }: Pick<Judgement, 'moves' | 'advice'>): boolean {
  const [first = '', second] = moves;
  return second === undefined || (hasClearBest(advice) && !answersIn(advice).includes(first));
}

/** Those that are due today, in order. Each game's analysis is read only when its turn comes. */
export function* waitingMistakes(
  record: ParlourRecord,
  game: GameId,
  attempts: readonly Attempt[],
  today: string,
): Generator<Mistake, void> {
  const badMoves = record
    .badMoves(game)
    .map((badMove) => ({ ...badMove, id: mistakeId(badMove.gameId, badMove.position) }));

  for (const { id, gameId, position } of mistakesDue(badMoves, attempts, today)) {
    const judgements = record.currentAnalysis(gameId)?.judgements ?? [];
    const judgement = judgements.find((one) => one.position === position);
    if (judgement && isPosable(judgement)) yield { id, gameId, judgement };
  }
}
