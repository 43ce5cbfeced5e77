import type { BossId } from '../../../../shared/games/malatro/pieces.ts';
import type { Position, RunView, View } from '../../../../shared/games/malatro/types.ts';
import { meanOf } from '../../../../shared/sums.ts';
import { blindCount, blindsPassed, targetFactorOf } from '../blinds.ts';
import { charmOf } from '../editions/index.ts';
import { extra, isGranted } from '../in-force.ts';
import type { State } from '../state.ts';
import { incomeOf, roundsOn } from './foresight.ts';
import { inGoodOrder } from './joker-order.ts';
import { SampleRounds } from './sample-rounds.ts';

/** How many rounds of growth are counted, and of income. */
const HORIZON = { growth: 6, income: 6 };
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
/** About so much of a target is left to make. */
const AFTER_HEAD_START = 0.6;
/** What a slot for a joker multiplies a position's worth by. */
const SLOT = 1.4;
/** What each dollar of a charm for a bad round adds, in safety and in danger. */
const RESERVE = { safe: 0.012, danger: 0.03 };

/** Puts one figure on a position between rounds: the total of a round with every play used. */
export class Appraiser {
  /** From 0 to 1, how near the ante's boss is to being out of reach. */
  readonly danger: number;
  private readonly rounds: SampleRounds;
  private readonly roundsAfterNext: number;

  private readonly bossId: BossId | null;
  private readonly bossSay: number;
  private readonly dollar: number;

  constructor(view: View, run: RunView, dealCount: number, seed: number) {
    const { boss, target } = run.blinds.at(-1) ?? run.blind;
    this.bossId = boss?.id ?? null;
    this.rounds = new SampleRounds(view.deck, dealCount, seed);
    this.roundsAfterNext = run.campaign?.isEndless
      ? WINDING_DOWN
      : blindCount(view) - blindsPassed(view) - 1;

    const margin = meanOf(this.totals({ ...view, bossId: this.bossId })) / target;
    this.danger = Math.max(0, Math.min(1, (DANGER.none - margin) / (DANGER.none - DANGER.full)));
    this.bossSay =
      this.roundsAfterNext === 0 ? 1 : this.danger * BOSS_SAY[run.blind.boss ? 'next' : 'later'];
    this.dollar = DOLLAR * Math.min(1, margin / COMFORT) ** 2 * this.timeLeft;
  }

  /** For how many rounds of growth a joker is given credit. */
  get growthRounds(): number {
    return Math.min(HORIZON.growth, this.roundsAfterNext / 2);
  }

  private get timeLeft(): number {
    return Math.min(1, this.roundsAfterNext / WINDING_DOWN);
  }

  totals(position: Position): number[] {
    return this.rounds.totals(position);
  }

  /** On each deal: the rounds to come, weighed with the ante's boss and with what is in hand. */
  worths(unordered: State): number[] {
    const state = inGoodOrder(unordered);
    const { bossSay, bossId } = this;
    const later = roundsOn(state, this.growthRounds);
    const totals = this.totals(bossSay === 1 ? { ...state, bossId } : later);
    const isWeighed = bossSay > 0 && bossSay < 1;
    const againstBoss = isWeighed
      ? meanOf(this.totals({ ...state, bossId })) / Math.max(1, meanOf(totals))
      : 1;

    const hardship =
      Math.sqrt(targetFactorOf(later, true) * targetFactorOf(later, false)) *
      (isGranted(later, 'head-start') ? AFTER_HEAD_START : 1);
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
