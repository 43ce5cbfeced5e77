import type { GameId } from '../../../shared/games/index.ts';
import type { SeenMove } from '../../../shared/review.ts';
import { t } from '../../../shared/words/index.ts';
import { gameScreenOf } from '../../games/index.ts';
import { nameAt } from '../../words/seats.ts';

/** Whose accuracy it is, where that needs saying. Null is the first seat of a watched game. */
export function accuracyTitle(seat: number | null): string {
  const name = nameAt(seat ?? 0);
  if (name) return t('review.accuracy-of', { name });
  return t(seat === null ? 'review.accuracy-watched' : 'review.accuracy');
}

/** The name of a decision: its move, or its moves in order. */
export function lineName(line: readonly SeenMove[], game: GameId): string {
  return line
    .map(({ move, view }) => gameScreenOf(game).words.move(move, view))
    .reduce((first, next) => t('review.line', { first, next }));
}
