import { formatMove, parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { BossId, Offer, OwnedJoker } from '../../../../shared/games/malatro/pieces.ts';
import type { Position, RunView, View } from '../../../../shared/games/malatro/types.ts';
import { withJokerMoved } from '../joker-row.ts';
import { meanOf } from './fresh-rounds.ts';
import { afterBuying } from '../wares.ts';
import { Appraiser, type Prospect } from './appraiser.ts';
import { inGoodOrder, reorderingsToTry } from './joker-order.ts';
import { bestPicks, changedInPlace } from './picks.ts';

/** A move in the shop and where it leads. */
export interface Plan extends Prospect {
  move: string;
  /** What it buys, at once or after a sale. */
  offer?: Offer;
  /** On each of the appraiser's deals. */
  worths: number[];
  worth: number;
}

/** What fresh offers are expected to add, given the money to buy one. */
const FRESH_OFFERS = { factor: 1.1, money: 6 };

export class Shopper {
  readonly appraiser: Appraiser;
  /** Leaving with nothing more bought. */
  readonly leaving: Plan;
  private readonly view: View;
  private readonly offers: Offer[];
  private readonly rerollCost: number;
  private readonly comingBoss: BossId | null;

  constructor(view: View, run: RunView, dealCount: number) {
    this.view = view;
    this.offers = run.shop?.offers ?? [];
    this.rerollCost = run.shop?.rerollCost ?? Infinity;
    this.comingBoss = run.blind.boss?.id ?? null;
    this.appraiser = new Appraiser(view, run, dealCount);
    this.leaving = this.plan('begin', view);
  }

  /** The moves worth weighing, leaving first. Jokers are put in order once the buying is done. */
  plans(): Plan[] {
    const plans = [this.leaving, ...this.purchases(), ...this.exchanges(), ...this.rerolls()];
    const isDone = plans.every(({ worth }) => worth <= this.leaving.worth);
    return isDone ? [...plans, ...this.reorderings()] : plans;
  }

  planFor(text: string): Plan {
    const move = parseMove(text);
    switch (move?.verb) {
      case 'buy': {
        const offer = this.offers[move.offer];
        return offer ? this.purchase(offer, move.picks) : this.leaving;
      }
      case 'sell':
        return this.exchange(move.slot);
      case 'move':
        return this.reordering(move.from, move.to, this.rowTotal(this.view.jokers));
      case 'reroll':
        return this.reroll();
      default:
        return this.leaving;
    }
  }

  private plan(move: string, unordered: Position, faces: Prospect['faces'] = unordered.deck): Plan {
    const position = inGoodOrder(unordered);
    const wealth = this.appraiser.wealth(position);
    const worths = this.appraiser.laterTotals({ position, faces }).map((total) => total * wealth);
    return { move, position, faces, worths, worth: meanOf(worths) };
  }

  private purchases(): Plan[] {
    return this.offers
      .filter(({ sold, obstacle }) => !sold && !obstacle)
      .map((offer) =>
        this.purchase(offer, offer.kind === 'change' ? bestPicks(this.view, offer) : []),
      );
  }

  private purchase(offer: Offer, picks: readonly number[]): Plan {
    const { view } = this;
    const move = formatMove({ verb: 'buy', offer: this.offers.indexOf(offer), picks });
    if (offer.kind !== 'change') return { ...this.plan(move, afterBuying(view, offer, [])), offer };
    const picked = offer.cards.filter((_, place) => picks.includes(place));
    const faces = changedInPlace(view.deck, offer, picks);
    return { ...this.plan(move, afterBuying(view, offer, picked), faces), offer };
  }

  private afterSelling(slot: number): Position {
    const { jokers, money } = this.view;
    return {
      ...this.view,
      jokers: jokers.toSpliced(slot, 1),
      money: money + (jokers[slot]?.sellValue ?? 0),
    };
  }

  /** The jokers on offer that only a sale puts within reach. */
  private wantedAfter({ money }: Position): Offer[] {
    return this.offers.filter(
      ({ kind, sold, obstacle, price }) => kind === 'joker' && !sold && obstacle && price <= money,
    );
  }

  /** Only the joker that would be missed least is considered for sale. */
  private exchanges(): Plan[] {
    const { jokers, jokerSlots } = this.view;
    if (jokers.length < jokerSlots) return [];
    const sales = jokers.flatMap((_, slot) => {
      const sold = this.afterSelling(slot);
      return this.wantedAfter(sold).length > 0
        ? [{ slot, ...this.plan(formatMove({ verb: 'sell', slot }), sold) }]
        : [];
    });
    const [weakest] = sales.sort((a, b) => b.worth - a.worth);
    const plan = weakest && this.exchange(weakest.slot);
    return plan?.offer ? [plan] : [];
  }

  private exchange(slot: number): Plan {
    const move = formatMove({ verb: 'sell', slot });
    const sold = this.afterSelling(slot);
    const plans = this.wantedAfter(sold).map((offer): Plan => ({
      ...this.plan(move, afterBuying(sold, offer, [])),
      offer,
    }));
    return plans.reduce(
      (best, plan) => (plan.worth > best.worth ? plan : best),
      this.plan(move, sold),
    );
  }

  private rerolls(): Plan[] {
    return this.view.money - this.rerollCost >= FRESH_OFFERS.money ? [this.reroll()] : [];
  }

  private reroll(): Plan {
    const money = this.view.money - this.rerollCost;
    const paid = this.plan('reroll', { ...this.view, money });
    return timesOver(paid, money >= FRESH_OFFERS.money ? FRESH_OFFERS.factor : 1);
  }

  private rowTotal(jokers: OwnedJoker[]): number {
    const { view, comingBoss } = this;
    return meanOf(
      this.appraiser.totals({
        position: { ...view, jokers, bossId: comingBoss },
        faces: view.deck,
      }),
    );
  }

  private reorderings(): Plan[] {
    const { view } = this;
    const moves = reorderingsToTry(view, this.comingBoss);
    const before = moves.length > 0 ? this.rowTotal(view.jokers) : 0;
    return moves.map(({ from, to }) => this.reordering(from, to, before));
  }

  /** Order can be changed again for nothing, so it is judged by the coming blind alone. */
  private reordering(from: number, to: number, before: number): Plan {
    const jokers = withJokerMoved(this.view.jokers, from, to);
    const plan = {
      ...this.leaving,
      move: formatMove({ verb: 'move', from, to }),
      position: { ...this.view, jokers },
    };
    return timesOver(plan, this.rowTotal(jokers) / before);
  }
}

function timesOver(plan: Plan, factor: number): Plan {
  return {
    ...plan,
    worths: plan.worths.map((worth) => worth * factor),
    worth: plan.worth * factor,
  };
}
