import { career } from './career.ts';
import { coach } from './coach.ts';
import { game } from './game.ts';
import { names } from './names.ts';
import { pieces } from './pieces.ts';
import { ideas } from './ideas.ts';
import { progress } from './progress.ts';
import { rules } from './rules.ts';

export const messages = {
  ...career,
  ...coach,
  ...game,
  ...names,
  ...pieces,
  ...ideas,
  ...progress,
  ...rules,
};
