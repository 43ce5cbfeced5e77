// In a race a card is its place in CARDS, a set of kinds is a bit mask, and miles come in 25s.
import { CARDS, HAZARDS, type Card } from '../../../../../shared/games/mille-bornes/cards.ts';
import { discardOf, formatMove } from '../../../../../shared/games/mille-bornes/moves.ts';
import { carsAt } from '../../../../../shared/games/mille-bornes/table.ts';
import type { MoveText } from '../../../../../shared/games/mille-bornes/notation.ts';

export const kindOf = (card: Card) => CARDS.indexOf(card);

export const KINDS = CARDS.length;
export const NONE = -1;

export const FIFTY = kindOf('50');
export const TWO_HUNDRED = kindOf('200');
export const ACCIDENT = kindOf('accident');
export const STOP = kindOf('stop');
export const SPEED_LIMIT = kindOf('speed-limit');
export const REPAIR = kindOf('repair');
export const ROLL = kindOf('roll');
export const END_OF_LIMIT = kindOf('end-of-limit');
export const DRIVING_ACE = kindOf('driving-ace');
export const RIGHT_OF_WAY = kindOf('right-of-way');

export const bit = (kind: number) => 1 << kind;
export const has = (kinds: number, kind: number) => (kinds & (1 << kind)) !== 0;
/** The kinds from `first` to `last`, both included. */
export const span = (first: number, last: number) => (2 << last) - (1 << first);

export const SLOW_DISTANCES = span(0, FIFTY);
export const ALL_DISTANCES = span(0, TWO_HUNDRED);
export const BATTLE_HAZARDS = span(ACCIDENT, STOP);
export const ALL_HAZARDS = span(ACCIDENT, SPEED_LIMIT);
export const ALL_SAFETIES = span(DRIVING_ACE, RIGHT_OF_WAY);

export const remedyFor = (hazard: number) => hazard - ACCIDENT + REPAIR;
export const hazardOf = (remedy: number) => remedy - REPAIR + ACCIDENT;

export const MILES_A_STEP = 25;
export const stepsOf = (distance: number) => (distance === TWO_HUNDRED ? 8 : distance + 1);

// A move is a number too: a kind plays it, and DISCARD plus a kind discards it.
const MOVES: readonly MoveText[] = [
  ...CARDS.map((card) => formatMove({ verb: 'play', card })),
  ...CARDS.map(discardOf),
  'draw',
  'coup',
  'pass',
  'extend',
  'finish',
  ...carsAt({ players: 3 }).flatMap((on) =>
    HAZARDS.map((card) => formatMove({ verb: 'play', card, on })),
  ),
];

export const codeOf = (move: MoveText) => MOVES.indexOf(move);

export const DISCARD = codeOf('discard 25');
export const DRAW = codeOf('draw');
export const COUP = codeOf('coup');
export const PASS = codeOf('pass');
export const EXTEND = codeOf('extend');
export const FINISH = codeOf('finish');

/** From here on, a move is a hazard that names one of three cars. */
export const AIMED = codeOf('play accident on 0');

export const aimedAt = (car: number, hazard: number) =>
  AIMED + car * HAZARDS.length + hazard - ACCIDENT;
export const carAimedAt = (move: number) => Math.floor((move - AIMED) / HAZARDS.length);
export const hazardAimed = (move: number) => ACCIDENT + ((move - AIMED) % HAZARDS.length);

export function moveOf(code: number): MoveText {
  const move = MOVES[code];
  if (!move) throw new RangeError(`No move has the code ${code}`);
  return move;
}
