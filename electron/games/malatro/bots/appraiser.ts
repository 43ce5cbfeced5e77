import {
  COMBINATIONS,
  type Face,
  type OwnedJoker,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Position, RunView, View } from '../../../../shared/games/malatro/types.ts';
import { blindCount } from '../blinds.ts';
import { jokerOf } from '../editions/index.ts';
import type { Happening } from '../pieces/joker.ts';
import { freshTotals, meanOf, sampleDeals } from './fresh-rounds.ts';
import { beatsFor } from '../scoring/score.ts';

/** A position that shopping could lead to. `faces` is its deck, with changes made in place. */
export interface Prospect {
  position: Position;
  faces: readonly (Face | null)[];
}

/** Leaves places in the shuffles for copied cards. */
const ROOM_TO_GROW = 4;
/** How many rounds of growth and income are counted. */
const HORIZON = 4;
const CARDS_SCORED_IN_A_ROUND = 9;
/** A dollar is worth this share of a round's total; less beyond the savings that earn interest. */
const DOLLAR = 0.035;
const SAVINGS = 25;
const SURPLUS_SHARE = 0.3;
/** Saving is for those whose rounds come to this many times the next boss's target. */
const COMFORT = 1.6;
/** Over the last rounds of a Run, money loses its worth. */
const WINDING_DOWN = 6;

/** Puts one figure on jokers, levels, deck and money: the total of a round with every play used. */
export class Appraiser {
  private readonly deals: number[][];
  private readonly horizon: number;
  private readonly dollar: number;
  private readonly typicalRound: Happening[];

  constructor(view: View, run: RunView, dealCount: number) {
    // Every step in one shop sees the same deals, so that no step undoes another.
    this.deals = sampleDeals(view.deck.length + ROOM_TO_GROW, dealCount, view.roundsWon);
    const roundsAfterNext = blindCount(view) - view.roundsWon - 1;
    this.horizon = Math.min(HORIZON, roundsAfterNext / 2);

    const strength = meanOf(this.totals({ position: view, faces: view.deck }));
    const bossTarget = Math.max(...run.blinds.map(({ target }) => target));
    const comfort = Math.min(1, strength / (COMFORT * bossTarget));
    this.dollar = DOLLAR * comfort ** 2 * Math.min(1, roundsAfterNext / WINDING_DOWN);

    const combination = COMBINATIONS.reduce(
      (most, other) => (view.levels[other] > view.levels[most] ? other : most),
      'full-house',
    );
    const play: Happening = { type: 'play', combination };
    this.typicalRound = [play, play, { type: 'discard' }, { type: 'discard' }, { type: 'round' }];
  }

  totals({ position, faces }: Prospect, target = Infinity): number[] {
    return freshTotals({ mode: 'run', position, faces, target, deals: this.deals });
  }

  /** The totals a few rounds on, when jokers have grown or faded. */
  laterTotals({ position, faces }: Prospect): number[] {
    const jokers = position.jokers.map((owned) => this.grown(position, owned));
    return this.totals({ position: { ...position, jokers }, faces });
  }

  /** What a position's money and income multiply its worth by. */
  wealth(position: Position): number {
    const money = position.money + this.horizon * incomeOf(position);
    const surplus = Math.max(0, money - SAVINGS);
    return Math.exp(this.dollar * (money - surplus + SURPLUS_SHARE * surplus));
  }

  private grown(position: Position, { id, count }: OwnedJoker): OwnedJoker {
    const { growth } = jokerOf(position, id);
    const pace = this.typicalRound.reduce((sum, happening) => sum + (growth?.(happening) ?? 0), 0);
    return { id, count: Math.max(0, count + pace * (pace > 0 ? this.horizon : this.horizon / 2)) };
  }
}

function incomeOf(position: Position): number {
  const atTheEnd = { ...position, discardsLeft: 1 };
  const paid = position.jokers.reduce(
    (sum, { id }) => sum + (jokerOf(position, id).income?.(atTheEnd) ?? 0),
    0,
  );
  const { counting } = beatsFor(position);
  const byCard = position.deck.map((face) =>
    counting({ id: 0, face }).reduce((sum, { gain }) => sum + (gain.money ?? 0), 0),
  );
  return paid + CARDS_SCORED_IN_A_ROUND * meanOf(byCard);
}
