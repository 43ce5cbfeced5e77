import { isCard, isHazard, type Card } from './cards.ts';
import type { Phase } from './types.ts';
import type { CarNumber, MoveText } from './notation.ts';

const BARE_VERBS = ['draw', 'coup', 'pass', 'extend', 'finish', 'next'] as const;
const CARD_MOVE = /^(play|discard) (\S+)(?: on (\d))?$/;

export type Move =
  /** `on` is the car that a hazard names, when there are three. */
  | { verb: 'play'; card: Card; on?: CarNumber }
  | { verb: 'discard'; card: Card; on?: never }
  | { verb: (typeof BARE_VERBS)[number]; card?: never; on?: never };

/** Reads the notation, such as `play flat-tire` or `play stop on 2`. Null if it is no move. */
export function parseMove(text: unknown): Move | null {
  if (typeof text !== 'string') return null;
  const bare = BARE_VERBS.find((verb) => verb === text);
  if (bare) return { verb: bare };
  const [, verb, card, on] = CARD_MOVE.exec(text) ?? [];
  if (!isCard(card)) return null;
  if (on === undefined) return verb === 'play' ? { verb, card } : { verb: 'discard', card };
  return verb === 'play' && isHazard(card) ? { verb, card, on: Number(on) } : null;
}

export function formatMove({ verb, card, on }: Move): MoveText {
  if (!card) return verb;
  return on !== undefined && isHazard(card) ? `play ${card} on ${on}` : `${verb} ${card}`;
}

/** Whoever plays the safety while its coup is on offer means the coup. */
export function playOf(card: Card, phase: Phase): MoveText {
  const isCoup = phase.name === 'coup' && phase.safety === card;
  return formatMove(isCoup ? { verb: 'coup' } : { verb: 'play', card });
}

export function discardOf(card: Card): MoveText {
  return formatMove({ verb: 'discard', card });
}

/** The cars that these moves name for a card. None if it is no hazard, or there are two cars. */
export function carsNamedFor(card: Card, legalMoves: readonly string[]): CarNumber[] {
  return legalMoves.map(parseMove).flatMap((move) => (move?.card === card ? (move.on ?? []) : []));
}

/** Whether nothing fits, so that each of these moves is a discard. */
export function mustDiscard(legalMoves: readonly string[]): boolean {
  return legalMoves.length > 0 && legalMoves.every((move) => parseMove(move)?.verb === 'discard');
}
