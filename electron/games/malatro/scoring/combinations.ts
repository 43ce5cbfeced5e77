import { SUITS, type Suit } from '../../../../shared/cards.ts';

import type { Combination, Face } from '../../../../shared/games/malatro/pieces.ts';
import { COMBINATIONS } from '../../../../shared/games/malatro/pieces.ts';
import { ACE_HIGH, hasSuit, heightOf, highToLow } from '../faces.ts';

const PARTS: Partial<Record<Combination, Combination[]>> = {
  'two-pair': ['pair'],
  'three-of-a-kind': ['pair'],
  'full-house': ['pair', 'two-pair', 'three-of-a-kind'],
  'four-of-a-kind': ['pair', 'three-of-a-kind'],
  'straight-flush': ['straight', 'flush'],
  'five-of-a-kind': ['pair', 'three-of-a-kind', 'four-of-a-kind'],
  'suited-house': ['pair', 'two-pair', 'three-of-a-kind', 'flush', 'full-house'],
  'suited-five': ['pair', 'three-of-a-kind', 'flush', 'four-of-a-kind', 'five-of-a-kind'],
};

export function includes(whole: Combination, part: Combination): boolean {
  return whole === part || (PARTS[whole]?.includes(part) ?? false);
}

/** The rules of combinations that a joker can bend. */
export interface Shapes {
  kickers: boolean;
  flushSize: number;
  /** The suits that go together in a flush. */
  flushSuits: readonly (readonly Suit[])[];
  /** The widest step from one card of a straight to the next. */
  straightStep: number;
  /** Cards that make the one combination make the other too. The weakest comes first. */
  promotions: readonly (readonly [made: Combination, also: Combination])[];
}

export const PLAIN_SHAPES: Shapes = {
  kickers: false,
  flushSize: 5,
  flushSuits: SUITS.map((suit) => [suit]),
  straightStep: 1,
  promotions: [],
};

const strengthOf = (id: Combination): number => COMBINATIONS.indexOf(id);

/** No bend takes away what another allows. */
export function bent(shapes: Shapes, bends: Partial<Shapes>): Shapes {
  const groups = [...shapes.flushSuits, ...(bends.flushSuits ?? [])];
  const isWithinLater = (group: readonly Suit[], place: number) =>
    groups.slice(place + 1).some((later) => group.every((suit) => later.includes(suit)));
  const promotions = [...shapes.promotions, ...(bends.promotions ?? [])];
  return {
    ...shapes,
    ...bends,
    flushSuits: groups.filter((group, place) => !isWithinLater(group, place)),
    promotions: promotions.sort(([a], [b]) => strengthOf(a) - strengthOf(b)),
  };
}

/** Takes the heights from high to low. */
export function isStraight(heights: readonly number[], widestStep: number): boolean {
  const descends = (run: readonly number[]) =>
    run.every((height, place) => {
      const step = (run[place - 1] ?? height + 1) - height;
      return step >= 1 && step <= widestStep;
    });
  if (heights.length !== 5) return false;
  return descends(heights) || (heights[0] === ACE_HIGH && descends([...heights.slice(1), 1]));
}

function flushIn(faces: readonly Face[], shapes: Shapes): Face[] | undefined {
  let longest: Face[] | undefined;
  for (const suits of shapes.flushSuits) {
    const suited = faces.filter((face) => suits.some((suit) => hasSuit(face, suit)));
    if (suited.length >= (longest ? longest.length + 1 : shapes.flushSize)) longest = suited;
  }
  return longest;
}

/** Takes the cards from high to low, and gives the largest set first. */
function setsIn(faces: readonly Face[]): Face[][] {
  const sets: Face[][] = [];
  for (const face of faces) {
    const last = sets.at(-1);
    if (last?.[0] && heightOf(last[0]) === heightOf(face)) last.push(face);
    else sets.push([face]);
  }
  return sets.sort((a, b) => b.length - a.length);
}

/** Every combination that 1 to 5 cards make, the strongest first, with the cards that make it. */
export function madeBy(played: readonly Face[], shapes: Shapes) {
  const faces = played.toSorted(highToLow);
  const [first = [], second = []] = setsIn(faces);
  const flush = flushIn(faces, shapes);
  const isSuited = flush?.length === 5;
  const isRun = isStraight(faces.map(heightOf), shapes.straightStep);
  const isHouse = first.length === 3 && second.length === 2;
  const candidates: [Combination, readonly Face[] | false | undefined][] = [
    ['suited-five', isSuited && first.length === 5 && faces],
    ['suited-house', isSuited && isHouse && faces],
    ['five-of-a-kind', first.length === 5 && faces],
    ['straight-flush', isRun && flush && faces],
    ['four-of-a-kind', first.length >= 4 && first],
    ['full-house', isHouse && faces],
    ['flush', flush],
    ['straight', isRun && faces],
    ['three-of-a-kind', first.length >= 3 && first],
    ['two-pair', second.length === 2 && [...first, ...second]],
    ['pair', first.length >= 2 && first],
    ['high-card', faces.slice(0, 1)],
  ];
  const made = candidates.flatMap(([combination, members]) =>
    members ? [{ combination, members }] : [],
  );
  const find = (id: Combination) => made.find(({ combination }) => combination === id);
  for (const [from, also] of shapes.promotions) {
    const members = find(from)?.members;
    if (members && !find(also)) made.push({ combination: also, members });
  }
  return made.sort((a, b) => strengthOf(b.combination) - strengthOf(a.combination));
}
