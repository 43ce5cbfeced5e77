import { isCard, type Card } from './cards.ts';
import type { MoveText, Phase } from './types.ts';

const BARE_VERBS = ['draw', 'coup', 'extend', 'finish', 'next'] as const;

export type Move =
  { verb: 'play' | 'discard'; card: Card } | { verb: (typeof BARE_VERBS)[number]; card?: never };

/** Reads the notation, such as `play flat-tire`. Null if it is no move of this game. */
export function parseMove(text: unknown): Move | null {
  if (typeof text !== 'string') return null;
  const bare = BARE_VERBS.find((verb) => verb === text);
  if (bare) return { verb: bare };
  const [verb, card, ...rest] = text.split(' ');
  const takesCard = verb === 'play' || verb === 'discard';
  return takesCard && isCard(card) && rest.length === 0 ? { verb, card } : null;
}

export function formatMove(move: Move): MoveText {
  return move.card ? `${move.verb} ${move.card}` : move.verb;
}

/** Whoever plays the safety while its coup is on offer means the coup. */
export function playOf(card: Card, phase: Phase): MoveText {
  const isCoup = phase.name === 'coup' && phase.safety === card;
  return formatMove(isCoup ? { verb: 'coup' } : { verb: 'play', card });
}

export function discardOf(card: Card): MoveText {
  return formatMove({ verb: 'discard', card });
}

/** Whether nothing fits, so that each of these moves is a discard. */
export function mustDiscard(legalMoves: readonly string[]): boolean {
  return legalMoves.length > 0 && legalMoves.every((move) => parseMove(move)?.verb === 'discard');
}
