import { PLAIN_RUN } from '../../../shared/games/malatro/info.ts';
import { BEN, CARA, DUCK, OWNER } from '../../play/company.ts';

const EASY = { kind: 'computer', level: 'easy' };
const WOLF = { kind: 'computer', level: 'normal', character: 'wolf' };
const SQUIRREL = { kind: 'computer', level: 'normal', character: 'squirrel' };

export const GUESTS = [
  { guest: BEN.guest, name: 'Ben' },
  { guest: CARA.guest, name: 'Zoë' },
];

/** One of each kind of table, as parts of a request to deal. */
export const TABLES = {
  'Mickey Mantle': { game: 'mickey-mantle', options: { computers: 3 } },
  'Mille Bornes': { game: 'mille-bornes', options: { rules: 'jamb' } },
  Classic: { game: 'malatro', options: { mode: 'classic' } },
  'house rules': {
    game: 'mickey-mantle',
    options: { seats: 6, opening: '7D', aces: 'low', passes: 3 },
    seats: [DUCK, EASY, OWNER, SQUIRREL, EASY, EASY],
  },
  match: { game: 'mickey-mantle', options: { seats: 5, length: 'match' } },
  'three players': { game: 'mille-bornes', options: { rules: 'standard', players: 3 } },
  teams: {
    game: 'mille-bornes',
    options: { rules: 'standard', players: 4, rightOfWay: 'limit-only' },
    seats: [OWNER, WOLF, DUCK, EASY],
  },
  'Mickey Mantle with guests': {
    game: 'mickey-mantle',
    options: { seats: 5, passes: 3 },
    seats: [BEN, OWNER, DUCK, CARA, EASY],
  },
  'Mille Bornes with guests': {
    game: 'mille-bornes',
    options: { rules: 'standard', players: 6, length: 'race' },
    seats: [OWNER, CARA, DUCK, BEN, EASY, WOLF],
  },
  // This deck starts with charms, and any play beats this target.
  Run: { game: 'malatro', options: { ...PLAIN_RUN, deck: 'witch', target: 1 } },
};
