// What a discard is likely to bring, for the coach's reasons.
import { PLAY_LIMIT } from '../../../../shared/games/malatro/pieces.ts';
import { meanOf } from '../../../../shared/sums.ts';
import { bitsOf } from '../../search/bits.ts';
import { Dice } from '../../search/dice.ts';
import { combinationsIn } from '../editions/index.ts';
import { AVERAGE_LUCK } from './compact/boost.ts';
import type { Action, SeenRound } from './compact/seen-round.ts';

const DRAW_WORLDS = 500;
const SCORED_WORLDS = 120;
/** About what five cards add, for judging which combination a draw is really after. */
const CARD_CHIPS = 35;

/** The highest play after the draw. Every discard meets the same worlds, so two can be compared. */
function meanPlayAfter(seen: SeenRound, action: Action): number {
  const { round } = seen;
  const plays = seen.selections.map(bitsOf);
  const [worlds, luck] = [new Dice(1), new Dice(2)];
  const highest = Array.from({ length: SCORED_WORLDS }, () => {
    seen.act(action, seen.sampleWorld(worlds), luck);
    const scoreOf = (cards: number) =>
      cards & ~round.faceUp ? 0 : round.score(cards, AVERAGE_LUCK);
    return Math.max(...plays.map(scoreOf));
  });
  return Number(meanOf(highest).toPrecision(2));
}

/** The combination that a discard does most to bring, and the chance of it or a stronger one. */
export function drawnTo(seen: SeenRound, action: Action) {
  const { round } = seen;
  const dice = new Dice(3);
  // Whatever fewer cards make, five that include them make too.
  const plays = seen.selections.filter(({ length }) => length === PLAY_LIMIT).map(bitsOf);
  const strongest = Array.from({ length: DRAW_WORLDS }, () => {
    seen.act(action, seen.sampleWorld(dice), dice);
    const whole = (1 << round.hand.length) - 1;
    const tried = plays.length > 0 ? plays : [whole];
    return tried.reduce((kind, cards) => Math.max(kind, round.strongestIn(cards & whole)), 0);
  });
  const prospects = combinationsIn(seen.view).map((combination, kind) => {
    const { chips = 0, mult = 0 } = round.tables.bases[kind] ?? {};
    const share = meanOf(strongest.map((found) => Number(found === kind)));
    const chance = meanOf(strongest.map((found) => Number(found >= kind)));
    return { combination, chance, weight: share * (chips + CARD_CHIPS) * mult };
  });
  const { combination, chance } = prospects.reduce((a, b) => (b.weight > a.weight ? b : a));
  return { combination, chance, score: meanPlayAfter(seen, action) };
}
