import type { Translation } from '../../../../words/messages.ts';
import type { messages as english } from '../en/index.ts';
import { coach } from './coach.ts';
import { game } from './game.ts';
import { ideas } from './ideas.ts';
import { progress } from './progress.ts';

export { terms } from './terms.ts';

export const messages: Translation<typeof english> = { ...coach, ...game, ...ideas, ...progress };
