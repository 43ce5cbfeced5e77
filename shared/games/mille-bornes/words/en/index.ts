import { coach } from './coach.ts';
import { game } from './game.ts';
import { ideas } from './ideas.ts';

export const messages = { ...coach, ...game, ...ideas };
