import type { Translation } from '../../../../words/messages.ts';
import type { messages as english } from '../en/index.ts';
import { career } from './career.ts';
import { coach } from './coach.ts';
import { game } from './game.ts';
import { names } from './names.ts';
import { pieces } from './pieces.ts';
import { ideas } from './ideas.ts';
import { progress } from './progress.ts';
import { rules } from './rules.ts';

export { terms } from './terms.ts';

export const messages: Translation<typeof english> = {
  ...career,
  ...coach,
  ...game,
  ...names,
  ...pieces,
  ...ideas,
  ...progress,
  ...rules,
};
