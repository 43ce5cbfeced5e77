import { PLAY_LIMIT } from '../../../../../shared/games/malatro/pieces.ts';
import type { Dice } from '../../../search/dice.ts';
import { AVERAGE_LUCK } from './boost.ts';
import { DrawFinder } from './draws.ts';
import { PlayFinder } from './plays.ts';
import type { Round } from './round.ts';
import { Survey } from './survey.ts';

/** With fewer discards than plays, a draw must promise this many times the best play. */
const SCARCE_MARGIN = 1.3;
/** With no discard left, the share of a draw's promise for which a play is given up. */
const WAITING_SHARE = 0.5;

/** Plays a round by rules of thumb, looking only at the face-up cards. */
export class Habit {
  /** The move last decided. */
  cards = 0;
  discards = false;
  readonly round: Round;
  readonly survey: Survey;
  readonly draws: DrawFinder;
  private readonly plays: PlayFinder;

  constructor(round: Round) {
    this.round = round;
    this.survey = new Survey(round);
    this.draws = new DrawFinder(this.survey);
    this.plays = new PlayFinder(this.survey);
  }

  decide(): void {
    const { round, survey, plays, draws } = this;
    const { playsLeft, discardsLeft } = round;
    survey.look(round.faceUp);
    plays.find();
    this.cards = plays.cards;
    this.discards = false;
    if (round.total + plays.score >= round.opening.target) return;
    if (discardsLeft === 0 && playsLeft === 1) return;

    draws.find(PLAY_LIMIT);
    const spare = this.allBut(draws.keep);
    if (discardsLeft === 0) {
      if (spare === 0 || spare & ~round.faceUp) return;
      const waiting = round.score(spare, AVERAGE_LUCK) + WAITING_SHARE * draws.value;
      if (waiting > plays.score) this.cards = spare;
    } else if (draws.value > plays.score * (discardsLeft < playsLeft ? SCARCE_MARGIN : 1)) {
      this.discardIfAny(spare);
    } else if (playsLeft === 1) {
      // A last play that falls short loses, so any chance is better.
      this.discardIfAny(this.allBut(plays.core));
    }
  }

  /** Plays on to the end of the round. */
  finish(dice: Dice): void {
    const { round } = this;
    while (!round.isOver) {
      this.decide();
      if (this.discards) round.discard(this.cards);
      else round.play(this.cards, dice.isLucky);
    }
  }

  private allBut(keep: number): number {
    const all = (1 << this.round.hand.length) - 1;
    return this.survey.worst(all & ~keep, PLAY_LIMIT);
  }

  private discardIfAny(cards: number): void {
    if (cards === 0) return;
    this.cards = cards;
    this.discards = true;
  }
}
