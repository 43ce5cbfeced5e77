import { coach } from './coach.ts';
import { game } from './game.ts';
import { puzzles } from './puzzles.ts';

export const messages = { ...coach, ...game, ...puzzles };
