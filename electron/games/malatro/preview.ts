import { parseMove } from '../../../shared/games/malatro/moves.ts';
import {
  PLAY_LIMIT,
  type Bonus,
  type HandCard,
  type Step,
} from '../../../shared/games/malatro/pieces.ts';
import type { Preview, View } from '../../../shared/games/malatro/types.ts';
import { arePlaces } from './places.ts';
import { combinationAt } from './scoring/levels.ts';
import { scorePlay } from './scoring/score.ts';

function faceUp(cards: readonly HandCard[]) {
  return cards.flatMap(({ id, face, faceDown }) => (face && !faceDown ? [{ id, face }] : []));
}

function sumOf(steps: readonly Step[]): Bonus | null {
  if (steps.length === 0) return null;
  const sum: Bonus = {};
  for (const { effect: bonus } of steps) {
    for (const part of ['chips', 'mult', 'money'] as const) {
      if (bonus[part]) sum[part] = (sum[part] ?? 0) + bonus[part];
    }
    if (bonus.times) sum.times = (sum.times ?? 1) * bonus.times;
  }
  return sum;
}

export function previewPlaces(view: View, places: readonly number[]): Preview {
  const cards = faceUp(view.hand.filter((_, place) => places.includes(place)));
  if (cards.length < places.length) return { kind: 'hidden' };

  const held = faceUp(view.hand.filter((_, place) => !places.includes(place)));
  const scored = scorePlay(view, cards, held, () => false);
  const { combination, level, chips, mult, score } = scored;
  const base = combinationAt(view, combination, level);
  return {
    kind: 'known',
    combination,
    level,
    counting: view.hand.flatMap(({ id }, place) => (scored.counting.includes(id) ? [place] : [])),
    base: { chips: base.chips, mult: base.mult },
    chips,
    mult,
    score,
    uncertain: scored.steps.some(({ note }) => note === 'missed'),
    firing: view.jokers.map((_, slot) => sumOf(scored.steps.filter((step) => step.slot === slot))),
  };
}

/** Null for anything but a legal play. */
export function preview(view: View, text: string): Preview | null {
  const move = parseMove(text);
  if (move?.verb !== 'play' || view.phase !== 'round') return null;
  const { places } = move;
  const isRightSize = places.length >= 1 && places.length <= PLAY_LIMIT;
  return isRightSize && arePlaces(places, view.hand.length) ? previewPlaces(view, places) : null;
}
