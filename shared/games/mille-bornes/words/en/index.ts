import { coach } from './coach.ts';
import { game } from './game.ts';
import { ideas } from './ideas.ts';
import { progress } from './progress.ts';

export const messages = { ...coach, ...game, ...ideas, ...progress };
