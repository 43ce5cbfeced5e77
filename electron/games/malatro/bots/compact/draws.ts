import { PLAY_LIMIT } from '../../../../../shared/games/malatro/pieces.ts';
import { countOf, lowestOf } from '../../../search/bits.ts';
import { AVERAGE_LUCK, type Boost } from './boost.ts';
import { chanceOf, LONG_STRAIGHT_ODDS, RARE_DRAW, SECOND_CHANCE, SET_OUTLOOKS } from './odds.ts';
import type { Progress } from './standing.ts';
import type { Survey } from './survey.ts';
import { KIND, type Piece, type Tables } from './tables.ts';

/** Guesses which of the surveyed cards are worth keeping, and what the next play would score. */
export class DrawFinder {
  keep = 0;
  value = 0;
  /** The value of the next best thing to draw to. */
  runnerUp = 0;
  private readonly survey: Survey;
  private readonly next: Progress = { playsLeft: 0, discardsLeft: 0, played: 0 };
  private fallback = 0;
  private mostDraws = 0;

  constructor(survey: Survey) {
    this.survey = survey;
  }

  find(mostDraws: number): void {
    const { survey, next } = this;
    const { round } = survey;
    next.playsLeft = round.playsLeft;
    next.discardsLeft = Math.max(0, round.discardsLeft - 1);
    next.played = round.played;
    this.mostDraws = mostDraws;
    this.fallback = this.guess(KIND.pair, 0, 2, round.tables.average.counting);
    this.keep = 0;
    this.value = this.fallback;
    this.runnerUp = this.fallback;

    this.considerFlushes();
    this.considerStraights();
    this.considerSets();
  }

  private considerFlushes(): void {
    const { survey } = this;
    const { round } = survey;
    for (let suit = 0; suit < round.tables.shapes.flushSuits.length; suit++) {
      const suited = survey.ofSuit[suit] ?? 0;
      if (countOf(suited) < 2) continue;
      const flush = this.flushValue(suit, suited);
      this.consider(suited, flush);
      if (countOf(suited) < 3) continue;

      for (const draw of round.straightsIn(survey.heightsOf(suited)).draws) {
        const keep = survey.oneOfEach(draw.keep, suited);
        const extra = this.straightFlushValue(suit, keep, draw.wanted);
        this.consider(keep, extra + (keep === suited ? flush : this.flushValue(suit, keep)));
      }
    }
  }

  private flushValue(suit: number, keep: number): number {
    const { tables, unseenOfSuit, unseen } = this.survey.round;
    const { flushSize } = tables.shapes;
    const needed = flushSize - countOf(keep);
    if (needed < 1) return 0;
    const chance = chanceOf(needed, unseenOfSuit[suit] ?? 0, this.drawsFor(keep), unseen);
    return this.valueOf(
      chance,
      this.guess(KIND.flush, keep, flushSize, tables.average.suited[suit] as Boost),
    );
  }

  /** What the hope of a straight flush adds, with every discard left to find it. */
  private straightFlushValue(suit: number, keep: number, wanted: number): number {
    const { tables, heightsOfSuit, unseen, discardsLeft } = this.survey.round;
    const outs = countOf(wanted & (heightsOfSuit[suit] ?? 0));
    const draws = Math.min(
      unseen,
      Math.round(
        this.drawsFor(keep) * (1 + RARE_DRAW.laterDiscard * Math.max(0, discardsLeft - 1)),
      ),
    );
    const chance =
      countOf(keep) === 4
        ? chanceOf(1, outs, draws, unseen)
        : RARE_DRAW.fittingPair * chanceOf(2, outs, draws, unseen);
    const filler = tables.average.suited[suit] as Boost;
    return RARE_DRAW.gain * chance * this.guess(KIND['straight-flush'], keep, 5, filler);
  }

  private considerStraights(): void {
    const { survey } = this;
    const { round } = survey;
    for (const draw of round.straightsIn(survey.heights).draws) {
      const keep = survey.oneOfEach(draw.keep, survey.cards);
      let outs = 0;
      for (let rest = draw.wanted; rest !== 0; rest &= rest - 1) {
        outs += round.unseenOfHeight[lowestOf(rest)] ?? 0;
      }
      const draws = this.drawsFor(keep);
      const chance =
        countOf(keep) === 4
          ? chanceOf(1, outs, draws, round.unseen)
          : LONG_STRAIGHT_ODDS * draws * countOf(draw.wanted);
      this.consider(
        keep,
        this.valueOf(chance, this.guess(KIND.straight, keep, 5, round.tables.average.counting)),
      );
    }
  }

  private considerSets(): void {
    const { firstSet, secondSet, round } = this.survey;
    if (!firstSet) return;
    const isPair = countOf(firstSet) === 2;
    const keep = isPair ? firstSet | secondSet : firstSet;
    const outlook = isPair ? SET_OUTLOOKS[secondSet ? 'twoPair' : 'pair'] : SET_OUTLOOKS.three;
    let value = this.fallback;
    for (const outcome of outlook) {
      const score = this.guess(outcome[0], keep, outcome[1], round.tables.average.counting);
      value += outcome[2] * Math.max(0, score - this.fallback);
    }
    this.consider(keep, value);
  }

  private drawsFor(keep: number): number {
    return Math.min(this.mostDraws, this.survey.round.hand.length - countOf(keep));
  }

  private valueOf(chance: number, score: number): number {
    return this.fallback + (chance + SECOND_CHANCE * (1 - chance)) * (score - this.fallback);
  }

  private consider(keep: number, value: number): void {
    this.runnerUp = Math.max(this.runnerUp, Math.min(value, this.value));
    if (value <= this.value) return;
    this.value = value;
    this.keep = keep;
  }

  /** The score of a combination of `size` cards: those kept, and then typical ones. */
  private guess(kind: number, keep: number, size: number, filler: Boost): number {
    let most = this.guessAs(kind, keep, size, filler);
    for (const [made, also] of this.survey.round.tables.promotions) {
      if (made === kind) most = Math.max(most, this.guess(also, keep, size, filler));
    }
    return most;
  }

  private guessAs(kind: number, keep: number, size: number, filler: Boost): number {
    const { hand, tables, standing } = this.survey.round;
    let { chips, mult } = tables.bases[kind] as Tables['bases'][number];
    let missing = tables.shapes.kickers ? PLAY_LIMIT : size;
    for (let rest = keep; rest !== 0; rest &= rest - 1, missing--) {
      const boost = (hand[lowestOf(rest)] as Piece).counting;
      chips += boost.chips;
      mult = mult * boost.times + boost.add;
    }
    for (; missing > 0; missing--) {
      chips += filler.chips;
      mult = mult * filler.times + filler.add;
    }
    const { held } = tables.average;
    for (let left = hand.length - PLAY_LIMIT; left > 0; left--) {
      chips += held.chips;
      mult = mult * held.times + held.add;
    }
    const closing = standing.closing(kind, PLAY_LIMIT, this.next, AVERAGE_LUCK);
    return (chips + closing.chips) * (mult * closing.times + closing.add);
  }
}
