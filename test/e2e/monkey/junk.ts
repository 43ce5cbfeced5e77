import { COMMAND_NAMES } from '../../../shared/commands.ts';
import { infoOf, GAME_IDS } from '../../../shared/games/index.ts';
import { requestSchemas } from '../../../shared/ipc.ts';

const MOVES = [
  ...['', 'r', 'r', '7C', 'c7', '10 h', '7♣', 'th', 'seven of clubs', 'AS KS', 'as as', '1 2 3'],
  ...['go', 'roll', '200', 'discard 25', 'coup', 'extend', 'draw', 'next', 'begin', 'reroll'],
  ...['play', 'play 0 0', 'play 0 1 2 3 4 5', 'discard', 'buy 0', 'buy 9', 'sell -1', 'move 0 99'],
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
  ...GAME_IDS.map((game) => {
    const { defaultOptions: options } = infoOf(game);
    const newGame = { game, options, level: 'easy', cheats: false, deal: 1 };
    return ['deal', { newGame, abandon: null }];
  }),
  ['act', { action: { type: 'continue', selection: [0, 0, 99] } }],
  ['act', { action: { type: 'text', text: 'discard', selection: [7, 1] } }],
  ['settings', { volume: 5, seenTips: ['x'], setUps: { malatro: { options: 1, level: 'easy' } } }],
  ['career', 'malatro'],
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
