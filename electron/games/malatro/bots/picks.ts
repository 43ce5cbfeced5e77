import type { Face, Offer } from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { faceKey } from '../faces.ts';
import { meanOf } from './fresh-rounds.ts';
import { Tables } from './compact/tables.ts';

export type Change = Extract<Offer, { kind: 'change' }>;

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

/** The deck with each card changed in its place, so that the same shuffles stay comparable. */
export function changedInPlace(deck: readonly Face[], offer: Change, picked: readonly number[]) {
  const faces: (Face | null)[] = [...deck];
  const keys = deck.map(faceKey);
  offer.cards.forEach((card, pick) => {
    if (!picked.includes(pick)) return;
    const [first = null, ...copies] = offer.results[pick] ?? [];
    const place = keys.indexOf(faceKey(card));
    keys[place] = '';
    faces[place] = first;
    faces.push(...copies);
  });
  return faces;
}
