import { formatMove, parseMove, type Move } from '../../../../shared/games/malatro/moves.ts';
import type { Blind, ItemId, Offer, PackId } from '../../../../shared/games/malatro/pieces.ts';
import type { Position, RunView, View } from '../../../../shared/games/malatro/types.ts';
import { meanOf } from '../../../../shared/sums.ts';
import { randomFor } from '../../random.ts';
import { obstacleTo, picksOf } from '../charms.ts';
import { charmOf, jokerOf, packOf } from '../editions/index.ts';
import { roomIn, isGranted } from '../in-force.ts';
import type { Reordering } from '../joker-row.ts';
import { onward } from '../legal-moves.ts';
import { afterBuying, offerOf, offersOf } from '../offers.ts';
import { choicesIn } from '../packs.ts';
import { payoutFor } from '../payout.ts';
import { play } from '../rules.ts';
import { rerollCost } from '../shop.ts';
import { isCampaign, type State } from '../state.ts';
import { Appraiser } from './appraiser.ts';
import { mainCombinationOf } from './foresight.ts';
import { reorderingsToTry } from './joker-order.ts';
import { bestPicks } from './picks.ts';
import { bestOf, timesOver, type Plan } from './plan.ts';
import { playout } from './playout.ts';

/** What fresh offers are expected to add, given the money to buy one. */
const FRESH_OFFERS = { factor: 1.1, money: 6 };
/** What the best in a pack is expected to add. That of levels is a share of the main one's gain. */
const PACKS = { joker: 1.4, jokerForAnother: 1.1, charm: 1.13, card: 1.05, levelShare: 0.65 };
/** What a visit to a shop adds to the pay for a blind, and how much more in danger. */
const SHOP_VISIT = { factor: 1.15, danger: 0.35 };
/** What a reward that is soon over adds. */
const PASSING_REWARD = 1.15;
const PLAYS_TO_SPARE = 2;
const GAMBLES_TRIED = 3;
/** So many of the jokers that would be missed least are considered for sale. */
const SALES_TRIED = 2;

function after(state: State, move: Move): State {
  const played = play(state, formatMove(move));
  return played.ok ? played.state : state;
}

const wantedIn = (state: State): Offer[] =>
  state.phase === 'pack' ? choicesIn(state) : offersOf(state);

/** Weighs the moves between rounds by making them on the real rules, with chance guessed. */
export class Shopper {
  readonly appraiser: Appraiser;
  /** Going on with nothing more done. */
  readonly leaving: Plan;
  private readonly state: State;
  private readonly blind: Blind;

  private constructor(state: State, blind: Blind, appraiser: Appraiser) {
    this.state = state;
    this.blind = blind;
    this.appraiser = appraiser;
    this.leaving = this.plan(onward(state), state);
  }

  /** Every step in one shop sees the same deals, so that no step undoes another. */
  static of(view: View, run: RunView, dealCount: number, seed = view.roundsWon): Shopper {
    const state = playout.guess(view, randomFor(view.roundsWon, 'shopper'));
    return new Shopper(state, run.blind, new Appraiser(view, run, dealCount, seed));
  }

  /** The same shopper, further on in the visit. */
  at(state: State): Shopper {
    return new Shopper(state, this.blind, this.appraiser);
  }

  /** Null if the move cannot be made. */
  stateAfter(move: string): State | null {
    const played = play(this.state, move);
    return played.ok ? played.state : null;
  }

  /** The moves worth weighing, leaving first. Jokers are put in order once all else is done. */
  plans(): Plan[] {
    const { state, leaving } = this;
    const singly = [leaving, ...this.dealings()];
    const plans =
      state.phase === 'shop' && bestOf(singly) === leaving ? this.withPair(singly) : singly;
    if (state.phase === 'pack' || state.phase === 'payout' || bestOf(plans) !== leaving)
      return plans;
    const moves = reorderingsToTry(state, this.blind.boss?.id ?? null);
    const before = moves.length > 0 ? this.comingTotal(state) : 0;
    return [...plans, ...moves.map((move) => this.reordering(move, before))];
  }

  planFor(text: string): Plan {
    const { state } = this;
    const move = parseMove(text);
    switch (move?.verb) {
      case 'buy':
        return this.acquisition(state, move.offer, move.picks);
      case 'pick':
        return this.acquisition(state, move.choice);
      case 'sell':
      case 'pawn':
        return this.exchange(move);
      case 'use':
        return this.use(state, move.slot, move.picks);
      case 'move':
        return this.reordering(move, this.comingTotal(state));
      case 'reroll':
        return this.reroll();
      case 'skip':
        return this.skip();
      default:
        return this.leaving;
    }
  }

  /** What a round of the coming blind comes to, with the jokers as they stand. */
  comingTotal(position: Position): number {
    return Math.max(
      1,
      meanOf(this.appraiser.totals({ ...position, bossId: this.blind.boss?.id ?? null })),
    );
  }

  private dealings(): Plan[] {
    const { state } = this;
    if (state.phase === 'blind') return this.blind.skip ? [this.skip()] : [];
    if (state.phase === 'payout') return [];
    const offers = wantedIn(state).flatMap(({ sold, obstacle }, place) =>
      sold || obstacle ? [] : this.acquisition(state, place),
    );
    if (state.phase === 'pack') return [...offers, ...this.exchanges()];

    const uses = (state.kit?.charms ?? []).flatMap((_, slot) => this.bestUse(state, slot));
    const canLook = state.money - rerollCost(state, state.shop?.rerolls ?? 0) >= FRESH_OFFERS.money;
    return [...offers, ...uses, ...this.exchanges(), ...(canLook ? [this.reroll()] : [])];
  }

  private plan(move: Move, state: State): Plan {
    const worths = this.appraiser.worths(state);
    return { move: formatMove(move), state, worths, worth: meanOf(worths) };
  }

  /** The same for a move that opens a pack, or that chance may decide. */
  private gamble(move: Move, from: State): Plan {
    const state = after(from, move);
    if (state.phase === 'pack' && from.phase !== 'pack') return this.opening(move, state);
    const others = Array.from({ length: GAMBLES_TRIED - 1 }, (_, seed) =>
      after({ ...from, seed }, move),
    );
    const rowOf = ({ jokers }: State) => JSON.stringify(jokers);
    const plan = this.plan(move, state);
    if (others.every((other) => rowOf(other) === rowOf(state))) return plan;
    const mean = meanOf([plan.worth, ...others.map((other) => this.plan(move, other).worth)]);
    return { ...timesOver(plan, mean / plan.worth), isGamble: true };
  }

  /** What the guessed pack happens to hold is not looked at. */
  private opening(move: Move, state: State): Plan {
    const plan = { ...this.plan(move, state), isGamble: true };
    const { holds } = packOf(state, state.campaign?.pack?.id as PackId);
    if (holds === 'joker')
      return timesOver(plan, roomIn(state).jokers > 0 ? PACKS.joker : PACKS.jokerForAnother);
    if (holds === 'charm') return timesOver(plan, roomIn(state).charms > 0 ? PACKS.charm : 1);
    if (holds === 'card') return timesOver(plan, PACKS.card);
    const level = offerOf(
      state,
      { kind: 'level', id: mainCombinationOf(state) },
      { sold: false, isFree: true },
    );
    const gain = this.plan(move, afterBuying(state, level, [])).worth / plan.worth - 1;
    return timesOver(plan, 1 + PACKS.levelShare * gain);
  }

  /** Buying or picking something. A charm is then used, if that is better than keeping it. */
  private acquisition(from: State, place: number, chosen?: readonly number[]): Plan {
    const offer = wantedIn(from)[place] as Offer;
    const picks = chosen ?? (offer.kind === 'change' ? bestPicks(from, offer) : []);
    const move: Move =
      from.phase === 'pack'
        ? { verb: 'pick', choice: place }
        : { verb: 'buy', offer: place, picks };
    const plan =
      offer.kind === 'pack' ? this.gamble(move, from) : this.plan(move, after(from, move));
    const uses =
      offer.kind === 'charm' ? this.bestUse(plan.state, from.kit?.charms.length ?? 0) : [];
    return { ...bestOf([plan, ...uses]), move: plan.move, subject: offer };
  }

  private bestUse(from: State, slot: number): Plan[] {
    if (!isCampaign(from)) return [];
    const charm = charmOf(from, from.kit.charms[slot] as ItemId);
    if (obstacleTo(from, charm)) return [];
    const { change } = charm;
    const cards = from.shop?.cards ?? [];
    const picks = change
      ? bestPicks(from, { cards, results: cards.map(change), picks: picksOf(from, charm) })
      : [];
    return [this.use(from, slot, picks)];
  }

  private use(from: State, slot: number, picks: readonly number[]): Plan {
    const subject = charmOf(from, from.kit?.charms[slot] as ItemId);
    return { ...this.gamble({ verb: 'use', slot, picks }, from), subject };
  }

  /** The places of the offers that only this sale puts within reach. */
  private openedBy(sale: Move): number[] {
    const before = wantedIn(this.state);
    return wantedIn(after(this.state, sale)).flatMap((offer, place) =>
      !offer.sold && !offer.obstacle && before[place]?.obstacle ? [place] : [],
    );
  }

  /** If two purchases are worth their price only together, that plan replaces the first one's. */
  private withPair(plans: Plan[]): Plan[] {
    const offers = offersOf(this.state);
    const places = [...offers.keys()].filter((place) => {
      const { kind, sold, obstacle } = offers[place] as Offer;
      return !sold && !obstacle && (kind === 'joker' || kind === 'level');
    });
    const pairs = places.flatMap((first) => {
      const alone = this.acquisition(this.state, first);
      return places
        .filter((second) => second > first && !offersOf(alone.state)[second]?.obstacle)
        .map((second) => this.acquisition(alone.state, second))
        .map((both) => ({
          ...both,
          move: alone.move,
          subject: alone.subject,
          partner: both.subject,
        }));
    });
    const best = bestOf([this.leaving, ...pairs]);
    return plans.map((plan) => (plan.move === best.move ? best : plan));
  }

  /** Sales that make room, raise money or end a drawback. */
  private exchanges(): Plan[] {
    const { state } = this;
    const sales = state.jokers.flatMap(({ id }, slot) => {
      const sale: Move = { verb: 'sell', slot };
      const isInQuestion = jokerOf(state, id).rule || this.openedBy(sale).length > 0;
      return isInQuestion ? [this.plan(sale, after(state, sale))] : [];
    });
    const pawns = (state.kit?.charms ?? []).map((_, slot) => this.exchange({ verb: 'pawn', slot }));
    const worthTrying = sales
      .sort((a, b) => b.worth - a.worth)
      .slice(0, SALES_TRIED)
      .map(({ move }) => this.planFor(move))
      .filter(({ subject, worth }) => subject || worth > this.leaving.worth);
    return [...worthTrying, ...pawns];
  }

  private exchange(sale: Move): Plan {
    const sold = this.plan(sale, after(this.state, sale));
    const plans = this.openedBy(sale).map((place) => this.acquisition(sold.state, place));
    return { ...bestOf([sold, ...plans]), move: sold.move };
  }

  private reroll(): Plan {
    const move: Move = { verb: 'reroll' };
    const paid = this.plan(move, after(this.state, move));
    return timesOver(paid, paid.state.money >= FRESH_OFFERS.money ? FRESH_OFFERS.factor : 1);
  }

  /** It is set against the pay and the shop that it gives up. */
  private skip(): Plan {
    const { state, blind, leaving } = this;
    const money = state.money + payoutFor({ ...state, playsLeft: PLAYS_TO_SPARE }, blind).total;
    const visit = isGranted(state, 'shop-on-skip')
      ? 1
      : SHOP_VISIT.factor + SHOP_VISIT.danger * this.appraiser.danger;
    const played = this.plan(onward(state), { ...state, money }).worth * visit;
    const plan = this.gamble({ verb: 'skip' }, state);
    const isPassing = plan.state.kit?.passing.length !== state.kit?.passing.length;
    return timesOver(plan, ((isPassing ? PASSING_REWARD : 1) * leaving.worth) / played);
  }

  /** Order can be changed again for nothing, so it is judged by the coming blind alone. */
  private reordering({ from, to }: Reordering, before: number): Plan {
    const move: Move = { verb: 'move', from, to };
    const state = after(this.state, move);
    return timesOver(
      { ...this.leaving, move: formatMove(move), state },
      this.comingTotal(state) / before,
    );
  }
}
