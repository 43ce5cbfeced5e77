import { app } from './app.ts';
import { cards } from './cards.ts';
import { career } from './career.ts';
import { coach } from './coach.ts';
import { dialogs } from './dialogs.ts';
import { family } from './family.ts';
import { ideas } from './ideas.ts';
import { malatro } from './malatro.ts';
import { malatroCoach } from './malatro-coach.ts';
import { malatroNames } from './malatro-names.ts';
import { malatroPieces } from './malatro-pieces.ts';
import { malatroRules } from './malatro-rules.ts';
import { mickeyMantle } from './mickey-mantle.ts';
import { milleBornes } from './mille-bornes.ts';
import { milleBornesCoach } from './mille-bornes-coach.ts';
import { puzzles } from './puzzles.ts';
import { record } from './record.ts';
import { statistics } from './statistics.ts';
import { table } from './table.ts';
import { typing } from './typing.ts';

export const language = {
  locale: 'en-GB',
  messages: {
    __proto__: null,
    ...app,
    ...dialogs,
    ...table,
    ...typing,
    ...coach,
    ...family,
    ...record,
    ...statistics,
    ...cards,
    ...ideas,
    ...puzzles,
    ...mickeyMantle,
    ...milleBornes,
    ...milleBornesCoach,
    ...malatro,
    ...career,
    ...malatroCoach,
    ...malatroNames,
    ...malatroPieces,
    ...malatroRules,
  },
};
