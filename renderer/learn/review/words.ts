import type { GameId } from '../../../shared/games/index.ts';
import type { SeenMove } from '../../../shared/review.ts';
import { t } from '../../../shared/words/index.ts';
import { gameScreenOf } from '../../games/index.ts';

/** The name of a decision: its move, or its moves in order. */
export function lineName(line: readonly SeenMove[], game: GameId): string {
  return line
    .map(({ move, view }) => gameScreenOf(game).words.move(move, view))
    .reduce((first, next) => t('review.line', { first, next }));
}
