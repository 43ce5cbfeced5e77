// Why the coach prefers one move to another. "Unseen" cards are in the draw pile or another hand.
import type { Card, Hazard, Remedy, Safety } from './cards.ts';
import type { CarNumber, MoveText } from './notation.ts';

/** Why a card can never be of use again. */
export type Uselessness =
  /** It would pass even 1000. */
  | 'past-target'
  | 'third-200'
  /** Every rival has the safety against this hazard. */
  | 'opponent-safe'
  /** The player's car has the safety that does this remedy's work. */
  | 'own-safety'
  /**
   * The player's own car does not have this remedy's hazard, and nobody has one left to play on it:
   * all are face up or in the player's hand. It says nothing of a rival's car, which may be under one.
   */
  | 'hazards-gone';

/** One thing that the best move does, and the move that it is compared with does not. */
export type Edge =
  /** It scores 300 and throws off the hazard. The other move lets the coup go. */
  | { code: 'coup'; safety: Safety }
  /** It banks `points`. Extending would stake `atRisk` of them. `wins` the match or the race. */
  | { code: 'finish'; points: number; atRisk: number; wins: boolean }
  /** Finishing now would lose the match or the race. */
  | { code: 'finishing-loses' }
  /** Reaching 1000 scores `gain` more than finishing. The hand holds `milesInHand` of the 300. */
  | { code: 'extend'; gain: number; milesInHand: number }
  /** It brings the car to exactly `target`. */
  | { code: 'reaches-target'; target: number }
  /** The other move would reach the target now. Once `drawCount` cards are drawn that pays 300 more. */
  | { code: 'waits-for-delay'; drawCount: number }
  /** The other move plays the car's first 200, and so gives up the 300 for a safe trip. */
  | { code: 'keeps-safe-trip' }
  /** After it the hand holds exactly the `milesLeft` to the target. After the other it does not. */
  | { code: 'keeps-exact-finish'; milesLeft: number }
  /** It drives `miles` further this turn than the other. */
  | { code: 'more-miles'; miles: number }
  /** The car is rolling after it. `milesInHand`, perhaps 0, is how far the cards held can take it. */
  | { code: 'gets-rolling'; milesInHand: number }
  /** It clears the hazard, though the car still needs a Roll. The other leaves it in force. */
  | { code: 'clears-hazard'; hazard: Hazard }
  /** It lifts the Speed Limit, which the other leaves in force. */
  | { code: 'lifts-limit' }
  /** The other plays or discards `safety`, which could make a coup against `hazardsUnseen` (1 or more). */
  | { code: 'keeps-for-coup'; safety: Safety; hazardsUnseen: number }
  /** It plays `safety`, for another turn. No hazard that this one answers is unseen, so holding it gains nothing. */
  | { code: 'no-coup-left'; safety: Safety }
  /** It plays `safety`, which gives another turn. The other move ends the turn. */
  | { code: 'extra-turn'; safety: Safety }
  /** It stops `car`, which is `milesLeft` from the target. The other leaves that car rolling. */
  | { code: 'stops-rival'; car: CarNumber; milesLeft: number }
  /** It holds `car` to 50 a card, `milesLeft` from the target. The other does not hinder that car. */
  | { code: 'slows-rival'; car: CarNumber; milesLeft: number }
  /** Both are hazards. This one hits `car`, which is `lead` miles ahead of the other's victim. */
  | { code: 'hits-leader'; car: CarNumber; lead: number }
  /** Both are hazards. This one hits `car`, which is `lead` points ahead of the other's victim in the match. */
  | { code: 'hits-match-leader'; car: CarNumber; lead: number }
  /** This move risks no coup. The other is a hazard whose `safety` is unseen, and might meet one. */
  | { code: 'no-coup-risk'; safety: Safety }
  /** Both stop the same car. Only `unseen` of this one's `remedy` are left, and `otherUnseen` of the other's. */
  | { code: 'scarcer-remedy'; remedy: Remedy; unseen: number; otherUnseen: number }
  /** It discards `card`, which is of no more use. The other gives up a card that may be. */
  | { code: 'useless-card'; card: Card; why: Uselessness }
  /** It discards one of `copies` of `card`. The other discards the only one of its kind. */
  | { code: 'spare-card'; card: Card; copies: number }
  /** The other discards the hand's only `card`, which the car needs before it can drive freely. */
  | { code: 'keeps-needed-remedy'; card: Remedy }
  /** The other discards the hand's only `card`, the remedy for `hazard`, of which `hazardsUnseen` (1 or more) may come. */
  | { code: 'keeps-remedy'; card: Remedy; hazard: Hazard; hazardsUnseen: number }
  /** The other discards `card`, which a rival is not safe from. */
  | { code: 'keeps-hazard'; card: Hazard }
  /** The other discards a distance that the car can use. This keeps `miles` more in the hand. */
  | { code: 'keeps-miles'; miles: number }
  // Where no fact on the table tells the two apart, the hands that the coach played out do.
  /** The car completed the trip in `percent` of them, and in `otherPercent` after the other move. */
  | { code: 'completes-more'; percent: number; otherPercent: number }
  /** A rival completed the trip in only `percent` of them, and in `otherPercent` after the other. */
  | { code: 'rivals-complete-less'; percent: number; otherPercent: number }
  | {
      code: 'earns-bonus';
      line: 'delayed-action' | 'safe-trip' | 'coups';
      percent: number;
      otherPercent: number;
    }
  /** On the nearest rival, at the end of the average hand. */
  | { code: 'gains-miles'; miles: number }
  /** The hand ended `points` (1 or more) better against the rivals, on average. */
  | { code: 'scores-more'; points: number }
  /** It won the match or race in `percent` of them, and the other move in `otherPercent`, which is less. */
  | { code: 'wins-more'; percent: number; otherPercent: number }
  /** The playouts cannot tell the two apart. */
  | { code: 'as-good' };

/** `move` is the best, and the words must name `over`. */
export type Reason = { move: MoveText } & ({ code: 'only-move' } | (Edge & { over: MoveText }));
