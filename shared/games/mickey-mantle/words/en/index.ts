import { game } from './game.ts';
import { ideas } from './ideas.ts';

export const messages = { ...game, ...ideas };
