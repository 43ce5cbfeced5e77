import type { CommonWords } from '../messages.ts';
import { app } from './app.ts';
import { cards } from './cards.ts';
import { coach } from './coach.ts';
import { dialogs } from './dialogs.ts';
import { family } from './family.ts';
import { glossary } from './glossary.ts';
import { progress } from './progress.ts';
import { puzzles } from './puzzles.ts';
import { record } from './record.ts';
import { remarks } from './remarks.ts';
import { statistics } from './statistics.ts';
import { table } from './table.ts';
import { typing } from './typing.ts';

export const language: CommonWords = {
  locale: 'fr',
  glossary,
  messages: {
    ...app,
    ...dialogs,
    ...table,
    ...typing,
    ...coach,
    ...family,
    ...record,
    ...statistics,
    ...cards,
    ...puzzles,
    ...remarks,
    ...progress,
  },
};
