import { deckOf } from '../../../shared/games/mille-bornes/table.ts';
// Whole hands played as races, millions at a time, for tuning.
import {
  DISCARD_ORDER,
  PLAY_ORDER,
  SAFETY_ORDER,
} from '../../../electron/games/mille-bornes/bots/easy.ts';
import {
  ACCIDENT,
  COUP,
  DISCARD,
  DRAW,
  FINISH,
  has,
  hazardOf,
  kindOf,
  REPAIR,
  stepsOf,
} from '../../../electron/games/mille-bornes/bots/compact/kinds.ts';
import { policyMove } from '../../../electron/games/mille-bornes/bots/compact/policy.ts';
import {
  AT_700,
  DRAWING,
  ENDED,
  Race,
} from '../../../electron/games/mille-bornes/bots/compact/race.ts';
import { CARD_COUNTS, CARDS, DISTANCES } from '../../../shared/games/mille-bornes/cards.ts';
import { HAND_SIZES } from '../../../shared/games/mille-bornes/info.ts';

const [safeties, distances, plays, discards] = [
  SAFETY_ORDER,
  DISTANCES,
  PLAY_ORDER,
  DISCARD_ORDER,
].map((cards) => cards.map(kindOf));

function isDead({ mover, waiter, target }, kind) {
  if (kind < ACCIDENT) return !has(mover.inRange(target), kind);
  return kind < REPAIR ? has(waiter.barred, kind) : has(mover.barred, hazardOf(kind));
}

/** Easy's move, in a race. */
export function baselineMove(race) {
  if (race.coupIsOffered()) return COUP;
  if (race.stage === DRAWING) return DRAW;
  if (race.stage === AT_700) return FINISH;

  const { mover, target } = race;
  const playable = race.playable();
  if (playable !== 0) {
    for (const kind of safeties) if (has(playable, kind)) return kind;
    for (const kind of distances) {
      if (has(playable, kind) && mover.steps + stepsOf(kind) === target) return kind;
    }
    for (const kind of plays) if (has(playable, kind)) return kind;
  }
  let most = discards[0];
  for (const kind of discards) {
    if (has(mover.held, kind) && isDead(race, kind)) return DISCARD + kind;
    if (mover.copies(kind) > mover.copies(most)) most = kind;
  }
  return DISCARD + most;
}

const blank = new Race();
blank.unshown.set(CARDS.map((card) => CARD_COUNTS[card]));
blank.pile.set(deckOf({}).map(kindOf));

/** Deals a new hand into `race`. The deck is reused, so one deal is live at a time. */
export function dealRace(race, rules, dice) {
  race.copy(blank);
  race.standard = rules === 'standard';
  const { pile } = race;
  for (let place = pile.length - 1; place > 0; place--) {
    const other = dice.below(place + 1);
    const card = pile[place];
    pile[place] = pile[other];
    pile[other] = card;
  }
  race.drawCount = pile.length;
  for (let card = 0; card < HAND_SIZES[rules]; card++) {
    race.own.take(pile[--race.drawCount]);
    race.rival.take(pile[--race.drawCount]);
  }
  if (dice.below(2) === 0) [race.mover, race.waiter] = [race.rival, race.own];
}

const played = new Race();

/** Own points less the rival's. A rival without weights is the baseline. */
export function margin(dealt, weights, rivalWeights) {
  played.copy(dealt);
  while (played.stage !== ENDED) {
    const style = played.mover === played.own ? weights : rivalWeights;
    played.make(style ? policyMove(played, style) : baselineMove(played));
  }
  return played.points(played.own) - played.points(played.rival);
}
