import type { Face } from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { meanOf } from '../../../../shared/sums.ts';
import { faceKey } from '../faces.ts';
import { Tables } from './compact/tables.ts';

/** Cards within reach of a change, and what each would turn into. */
interface Change {
  cards: readonly Face[];
  results: readonly Face[][];
  picks: number;
}

/** Among equal gains, the card that is more likely to be played is the one to change. */
const LIKELY_PLAYED = 0.05;

/** The cards of an offer that look to gain most from it, by their own worth and their company. */
export function bestPicks(position: Position, { cards, results, picks }: Change): number[] {
  const { pieces } = new Tables(position, [...position.deck, ...results.flat()]);
  const deck = pieces.slice(0, position.deck.length);
  const values = new Map(
    pieces.map(({ face, worth, suits, height }) => {
      const company = deck.filter((other) => other.suits & suits || other.height === height);
      return [faceKey(face), Math.abs(worth) + company.length / deck.length];
    }),
  );
  const usual = meanOf(position.deck.map((face) => values.get(faceKey(face)) ?? 0));
  const merit = (face: Face) => (values.get(faceKey(face)) ?? 0) - usual;

  const gains = cards.map((card, place) => {
    const after = (results[place] ?? []).reduce((sum, face) => sum + merit(face), 0);
    return { place, gain: after - merit(card) + LIKELY_PLAYED * merit(card) };
  });
  return gains
    .sort((a, b) => b.gain - a.gain)
    .filter(({ gain }, rank) => rank === 0 || (rank < picks && gain > 0))
    .map(({ place }) => place)
    .sort((a, b) => a - b);
}

/** A changed deck with each card that stays in its old place, so that shuffles stay comparable. */
export function inOldPlaces(old: readonly Face[], deck: readonly Face[]): readonly (Face | null)[] {
  if (old === deck) return deck;
  const left = new Map<string, Face[]>();
  for (const face of deck) left.set(faceKey(face), [...(left.get(faceKey(face)) ?? []), face]);
  const kept = old.map((face) => left.get(faceKey(face))?.pop());
  const added = [...left.values()].flat();
  return [...kept.map((face) => face ?? added.shift() ?? null), ...added];
}
