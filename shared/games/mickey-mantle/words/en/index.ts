import { game } from './game.ts';
import { puzzles } from './puzzles.ts';

export const messages = { ...game, ...puzzles };
