import { COMMAND_NAMES } from '../../../../shared/commands.ts';
import { GAME_IDS } from '../../../../shared/games/index.ts';
import { requestSchemas } from '../../../../shared/ipc.ts';
import { GUESTS, TABLES } from '../../support/tables.ts';

const MOVES = [
  ...['', 'r', 'r', '7C', 'c7', '10 h', '7♣', 'th', 'seven of clubs', 'AS KS', 'as as', '1 2 3'],
  ...['go', 'roll', '200', 'discard 25', 'coup', 'extend', 'draw', 'next', 'begin', 'reroll'],
  ...['play', 'play 0 0', 'play 0 1 2 3 4 5', 'discard', 'buy 0', 'buy 9', 'sell -1', 'move 0 99'],
  ...['show', 'pass', 'skip', 'collect', 'pick 1', 'use 1', 'use 0 0 0', 'pawn 1', 'endless'],
  ...['Kreuz Sieben', 'ablegen', 'siete de tréboles', 'comprar 1', 'dame de cœur', 'défausser'],
];

const NONSENSE = [
  ...[' ', '...', '-1', '1e999', '0x10', 'NaN', '4294967296', '٧', '\0', '\ud800', '\u202Eabc'],
  ...['__proto__', 'constructor', 'toString', '<b>7</b>', '%s%n', "'; --", '\\', '(', '[a-'],
  ...['🂡🂡', 'İß', 'a\nb\r\n', '9'.repeat(400), 'A pasted page. '.repeat(3000)],
];

export const KEYS = [
  ...['Enter', ' ', 'Escape', 'Tab', 'Backspace', 'Delete', 'Home', 'End', 'PageDown', 'F1', '?'],
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', ...'abdehinrstyz1237/,'],
];

const filter = { game: GAME_IDS[0], period: 'all', level: null, unassisted: false };

/** Well-formed requests, for the monkey to spoil a part of. */
const SAMPLES = [
  ...Object.values(TABLES).map((table) => {
    const newGame = { ...table, level: 'easy', cheats: false, deal: 1 };
    return ['deal', { newGame, abandon: null }];
  }),
  ['act', { action: { type: 'continue', selection: [0, 0, 99] } }],
  ['act', { action: { type: 'text', text: 'discard', selection: [7, 1] } }],
  ['settings', { volume: 5, seenTips: ['x'], setUps: { malatro: { options: 1, level: 'easy' } } }],
  ['career', { game: 'malatro' }],
  ['tasks', '2026-03-18'],
  ['ladder', GAME_IDS[0]],
  ['lesson', { game: GAME_IDS[0], place: 0 }],
  ['puzzle', { game: GAME_IDS[0], kind: 'mistakes' }],
  ['names', GUESTS],
  ['settings', { language: 'fr' }],
  ['statistics', filter],
  ['history', { filter, page: 0 }],
];

/** What the monkey in the page has to throw. */
export const KIT = {
  keys: KEYS,
  texts: [...MOVES, ...NONSENSE],
  types: [...Object.keys(requestSchemas), 'nonsense', '__proto__'],
  words: [...GAME_IDS, ...COMMAND_NAMES],
  samples: SAMPLES,
};
