import { formatMove, type Move } from '../../../shared/games/malatro/moves.ts';
import type { Malatro, Refusal } from '../../../shared/games/malatro/types.ts';
import type { Reading } from '../contract.ts';

export type Read = Reading<Malatro>;

export const move = (made: Move): Read => ({ kind: 'move', move: formatMove(made) });
export const refusal = (refused: Refusal): Read => ({ kind: 'refusal', refusal: refused });
