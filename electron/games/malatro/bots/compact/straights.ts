// Straights and the draws to them, as sets of heights with one bit for each.
import { RANKS } from '../../../../../shared/cards.ts';
import { ACE_HIGH } from '../../faces.ts';
import { selections } from '../../places.ts';
import { isStraight } from '../../scoring/combinations.ts';
import { bitsOf, countOf } from '../../../search/bits.ts';

interface Draw {
  keep: number;
  /** The heights that would help. */
  wanted: number;
}

export interface Straights {
  /** The highest and the lowest that the heights hold. */
  made: number[];
  /** The most promising ways to keep four heights or, failing that, three. */
  draws: Draw[];
}

const DRAWS_KEPT = 2;

function drawsTo(all: readonly number[], heights: number, size: number): Draw[] {
  const wantedFor = new Map<number, number>();
  for (const straight of all) {
    const keep = straight & heights;
    if (countOf(keep) === size)
      wantedFor.set(keep, (wantedFor.get(keep) ?? 0) | (straight & ~keep));
  }
  return [...wantedFor]
    .map(([keep, wanted]) => ({ keep, wanted }))
    .sort((a, b) => countOf(b.wanted) - countOf(a.wanted) || b.keep - a.keep)
    .slice(0, DRAWS_KEPT);
}

function finderFor(widestStep: number) {
  const all = selections(RANKS.length, 5)
    .map((places) => places.map((place) => ACE_HIGH - place))
    .filter((heights) => isStraight(heights, widestStep))
    .map(bitsOf);
  const known = new Array<Straights | undefined>(1 << RANKS.length).fill(undefined);

  function find(heights: number): Straights {
    const made = all.filter((straight) => (straight & heights) === straight);
    const near = drawsTo(all, heights, 4);
    return {
      made: made.filter((_, place) => place === 0 || place === made.length - 1),
      draws: near.length > 0 ? near : drawsTo(all, heights, 3),
    };
  }
  return (heights: number) => (known[heights >> 2] ??= find(heights));
}

const finders: ReturnType<typeof finderFor>[] = [];

export function straightFinder(widestStep: number) {
  return (finders[widestStep] ??= finderFor(widestStep));
}
