import { formatMove, type Move } from '../../../shared/games/malatro/moves.ts';
import { makeMove } from '../../app/actions.ts';

/** False if the move is refused. */
export const make = (move: Move): Promise<boolean> => makeMove(formatMove(move));
