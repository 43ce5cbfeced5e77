import { formatMove } from '../../../../../shared/games/malatro/moves.ts';
import { PLAY_LIMIT } from '../../../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../../../shared/games/malatro/types.ts';
import { bitsOf } from '../../../search/bits.ts';
import { shuffled, type Dice } from '../../../search/dice.ts';
import { hiderFor } from '../../in-force.ts';
import { selections } from '../../places.ts';
import { NO_LUCK, type Fortune } from './boost.ts';
import { Habit } from './habit.ts';
import { Round } from './round.ts';
import { KIND, Tables, type Piece } from './tables.ts';

/** A play or discard, by places in the view's hand. */
export interface Action {
  discards: boolean;
  places: readonly number[];
}

/** One guess at the unseen cards: those held face down, and then the pile. */
export type World = readonly Piece[];

export function moveOf({ discards, places }: Action): string {
  return formatMove({ verb: discards ? 'discard' : 'play', places });
}

const selectionsBySize: number[][][] = [];

/** The round as the player sees it, ready to be played out in any world. */
export class SeenRound {
  readonly view: View;
  readonly round: Round;
  readonly habit: Habit;
  readonly selections: readonly number[][];
  /** The unseen cards in sorted order: a world for questions that do not depend on them. */
  readonly anyWorld: World;
  private readonly faceUp: Piece[];
  private readonly faceDownPlaces: number[];
  private readonly faceUpPlaces: number[];

  constructor(view: View) {
    const { hand, unseen, deck } = view;
    const shown = hand.flatMap(({ face, faceDown }) => (face && !faceDown ? [face] : []));
    const tables = new Tables(view, [...shown, ...unseen]);
    this.view = view;
    this.faceUp = tables.pieces.slice(0, shown.length);
    this.anyWorld = tables.pieces.slice(shown.length);
    this.faceDownPlaces = [...hand.keys()].filter((place) => hand[place]?.faceDown);
    this.faceUpPlaces = [...hand.keys()].filter((place) => !hand[place]?.faceDown);
    this.selections = selectionsBySize[hand.length] ??= selections(hand.length, PLAY_LIMIT);
    this.round = new Round(tables, {
      playsLeft: view.playsLeft,
      discardsLeft: view.discardsLeft,
      played: bitsOf(view.played.map((combination) => KIND[combination])),
      total: view.total,
      target: view.target,
      handSize: view.handSize,
      drawn: deck.length - (view.run?.campaign?.resized ?? 0) - unseen.length,
      hides: hiderFor(view),
    });
    this.habit = new Habit(this.round);
  }

  sampleWorld(dice: Dice): World {
    return shuffled(this.anyWorld, dice);
  }

  enter(world: World): void {
    this.round.reset(this.faceUp, world, this.faceDownPlaces.length);
  }

  /** Turns places in the view's hand into cards of the playout, after `enter` in that world. */
  cardsAt(places: readonly number[], world: World): number {
    let cards = 0;
    for (const place of places) {
      const piece =
        this.faceUp[this.faceUpPlaces.indexOf(place)] ?? world[this.faceDownPlaces.indexOf(place)];
      cards |= 1 << this.round.hand.indexOf(piece as Piece);
    }
    return cards;
  }

  act({ discards, places }: Action, world: World, dice: Dice): void {
    this.enter(world);
    const cards = this.cardsAt(places, world);
    if (discards) this.round.discard(cards);
    else this.round.play(cards, dice.isLucky);
  }

  /** Makes the move, plays on by habit and gives the round as it ends. */
  playOut(action: Action, world: World, dice: Dice): Round {
    this.act(action, world, dice);
    this.habit.finish(dice);
    return this.round;
  }

  habitualAction(): Action {
    const { habit, anyWorld } = this;
    this.enter(anyWorld);
    habit.decide();
    const places = [...this.view.hand.keys()].filter(
      (place) => habit.cards & this.cardsAt([place], anyWorld),
    );
    return { discards: habit.discards, places };
  }

  /** The surest play of each combination in the face-up cards, the highest first. */
  highestOfEachKind(): number[][] {
    const { round, anyWorld } = this;
    this.enter(anyWorld);
    const plays = this.selections.flatMap((places) => {
      const cards = this.cardsAt(places, anyWorld);
      return cards & ~round.faceUp
        ? []
        : { places, score: round.score(cards, NO_LUCK), kind: round.kind };
    });
    return plays
      .sort((a, b) => b.score - a.score)
      .filter((play) => play === plays.find(({ kind }) => kind === play.kind))
      .map(({ places }) => places);
  }

  /** The play that scores most now, counting nothing for face-down cards. */
  highestPlay(luck: Fortune): Action & { score: number } {
    const { round, anyWorld } = this;
    this.enter(anyWorld);
    let best = { discards: false, places: [0], score: -1 };
    for (const places of this.selections) {
      const cards = this.cardsAt(places, anyWorld);
      const score = cards & ~round.faceUp ? -1 : round.score(cards, luck);
      if (score > best.score) best = { discards: false, places, score };
    }
    return best;
  }
}
