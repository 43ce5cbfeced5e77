import { PLAY_LIMIT, type BossId, type Face } from '../../../../shared/games/malatro/pieces.ts';
import type { Position, RunView, View } from '../../../../shared/games/malatro/types.ts';
import { blindCount, blindsPassed, targetFactorOf } from '../blinds.ts';
import { charmOf } from '../editions/index.ts';
import { allowancesFor, extra } from '../in-force.ts';
import { beatsFor, playOf } from '../scoring/score.ts';
import type { State } from '../state.ts';
import { incomeOf, roundsOn } from './foresight.ts';
import { freshTotals, meanOf, sampleDeals } from './fresh-rounds.ts';
import { inGoodOrder } from './joker-order.ts';
import { inOldPlaces } from './picks.ts';

/** Leaves places in the shuffles for copied cards. */
const ROOM_TO_GROW = 4;
/** How many rounds of growth are counted, and of income. */
const HORIZON = { growth: 4, income: 6 };
/** A dollar is worth this share of a round's total; less beyond the savings that earn interest. */
const DOLLAR = 0.035;
const SAVINGS = 25;
const SURPLUS_SHARE = 0.3;
/** Saving is for those whose rounds come to this many times the next boss's target. */
const COMFORT = 1.6;
/** Over the last rounds of a Run, money loses its worth. */
const WINDING_DOWN = 6;
/** The boss has no say for those who make so many times its target, and all of it from here down. */
const DANGER = { none: 3, full: 1.2 };
const BOSS_SAY = { next: 0.85, later: 0.3 };
/** What a slot for a joker multiplies a position's worth by. */
const SLOT = 1.4;
/** What each dollar of a charm for a bad round adds, in safety and in danger. */
const RESERVE = { safe: 0.012, danger: 0.03 };

/** Money, charms and permits are told apart only by what they do to a round. */
function roundKeyOf(position: Position): string {
  const { jokers, levels, bossId, kit } = position;
  const gains = beatsFor(position)
    .closing(playOf(position, 'pair', PLAY_LIMIT))
    .map(({ gain }) => gain);
  const row = jokers.map(({ id, count, finish }) => [id, count, finish]);
  return JSON.stringify([
    row,
    Object.values(levels),
    bossId,
    kit?.lasting,
    allowancesFor('run', position),
    gains,
  ]);
}

/** Puts one figure on a position between rounds: the total of a round with every play used. */
export class Appraiser {
  readonly bossId: BossId | null;
  /** From 0 to 1, how near the ante's boss is to being out of reach. */
  readonly danger: number;
  private readonly deck: readonly Face[];
  private readonly known = new Map<readonly Face[], Map<string, number[]>>();
  private readonly deals: number[][];
  private readonly roundsAfterNext: number;

  private readonly bossSay: number;
  private readonly dollar: number;

  constructor(view: View, run: RunView, dealCount: number) {
    const { boss, target } = run.blinds.at(-1) ?? run.blind;
    this.bossId = boss?.id ?? null;
    this.deck = view.deck;
    // Every step in one shop sees the same deals, so that no step undoes another.
    this.deals = sampleDeals(view.deck.length + ROOM_TO_GROW, dealCount, view.roundsWon);
    this.roundsAfterNext = run.campaign?.isEndless
      ? WINDING_DOWN
      : blindCount(view) - blindsPassed(view) - 1;

    const margin = meanOf(this.totals({ ...view, bossId: this.bossId })) / target;
    this.danger = Math.max(0, Math.min(1, (DANGER.none - margin) / (DANGER.none - DANGER.full)));
    this.bossSay =
      this.roundsAfterNext === 0 ? 1 : this.danger * BOSS_SAY[run.blind.boss ? 'next' : 'later'];
    this.dollar = DOLLAR * Math.min(1, margin / COMFORT) ** 2 * this.timeLeft;
  }

  private get timeLeft(): number {
    return Math.min(1, this.roundsAfterNext / WINDING_DOWN);
  }

  /** Most purchases leave a round as it was, so each round is played out only once. */
  totals(position: Position, target = Infinity): number[] {
    const byDeck = this.known.get(position.deck) ?? new Map<string, number[]>();
    this.known.set(position.deck, byDeck);
    const key = `${target} ${roundKeyOf(position)}`;
    const known = byDeck.get(key);
    if (known) return known;

    const faces = inOldPlaces(this.deck, position.deck);
    const totals = freshTotals({ mode: 'run', position, faces, target, deals: this.deals });
    byDeck.set(key, totals);
    return totals;
  }

  /** On each deal: the rounds to come, weighed with the ante's boss and with what is in hand. */
  worths(unordered: State): number[] {
    const state = inGoodOrder(unordered);
    const { bossSay, bossId } = this;
    const later = roundsOn(state, Math.min(HORIZON.growth, this.roundsAfterNext / 2));
    const totals = this.totals(bossSay === 1 ? { ...state, bossId } : later);
    const isWeighed = bossSay > 0 && bossSay < 1;
    const againstBoss = isWeighed
      ? meanOf(this.totals({ ...state, bossId })) / Math.max(1, meanOf(totals))
      : 1;

    const hardship = Math.sqrt(targetFactorOf(later, true) * targetFactorOf(later, false));
    const factor = (againstBoss ** bossSay * this.wealth(state) * this.reserves(state)) / hardship;
    return totals.map((total) => (total + 1) * factor);
  }

  private wealth(state: State): number {
    const money =
      state.money + Math.min(HORIZON.income, this.roundsAfterNext / 2) * incomeOf(state);
    const surplus = Math.max(0, money - SAVINGS);
    return Math.exp(this.dollar * (money - surplus + SURPLUS_SHARE * surplus));
  }

  private reserves(state: State): number {
    const charms = (state.kit?.charms ?? []).map((id) => charmOf(state, id));
    const kept = charms.filter(({ isForRounds }) => isForRounds || state.phase === 'blind');
    const price = kept.reduce((sum, charm) => sum + charm.price, 0);
    return (
      SLOT ** (extra(state, 'jokerSlots') * this.timeLeft) *
      (1 + price * (RESERVE.safe + RESERVE.danger * this.danger))
    );
  }
}
