import type { Translation } from '../../../../words/messages.ts';
import type { messages as english } from '../en/index.ts';
import { game } from './game.ts';
import { puzzles } from './puzzles.ts';

export { terms } from './terms.ts';

export const messages: Translation<typeof english> = { ...game, ...puzzles };
