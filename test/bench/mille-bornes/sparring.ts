// Whole hands played as races, millions at a time, for tuning.
import {
  DISCARD_ORDER,
  PLAY_ORDER,
  SAFETY_ORDER,
} from '../../../electron/games/mille-bornes/bots/easy.ts';
import {
  ACCIDENT,
  aimedAt,
  ALL_HAZARDS,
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
import { spentHazards } from '../../../electron/games/mille-bornes/bots/compact/features.ts';
import { pointsOf } from '../../../electron/games/mille-bornes/bots/compact/points.ts';
import { policyMove } from '../../../electron/games/mille-bornes/bots/compact/policy.ts';
import {
  AT_700,
  DRAWING,
  ENDED,
  Race,
} from '../../../electron/games/mille-bornes/bots/compact/race.ts';
import { leadOf } from '../../../electron/games/mille-bornes/bots/outlook.ts';
import { CARDS, DISTANCES } from '../../../shared/games/mille-bornes/cards.ts';
import { cardCounts, deckOf } from '../../../shared/games/mille-bornes/table.ts';
import { HAND_SIZES } from '../../../shared/games/mille-bornes/info.ts';

const [safeties, distances, plays, discards] = [
  SAFETY_ORDER,
  DISTANCES,
  PLAY_ORDER,
  DISCARD_ORDER,
].map((cards) => cards.map(kindOf));

function isDead(race, kind) {
  const { mover, target } = race;
  if (kind < ACCIDENT) return !has(mover.inRange(target), kind);
  return kind < REPAIR ? has(spentHazards(race), kind) : has(mover.barred, hazardOf(kind));
}

function playOf({ drivers, mover }, kind) {
  if (drivers.length === 2 || !has(ALL_HAZARDS, kind)) return kind;
  const exposed = drivers.filter((driver) => driver !== mover && has(driver.exposure(), kind));
  return aimedAt(exposed.sort((a, b) => b.steps - a.steps)[0].car, kind);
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
    for (const kind of plays) if (has(playable, kind)) return playOf(race, kind);
  }
  let most = discards[0];
  for (const kind of discards) {
    if (has(mover.held, kind) && isDead(race, kind)) return DISCARD + kind;
    if (mover.copies(kind) > mover.copies(most)) most = kind;
  }
  return DISCARD + most;
}

/** Returns a function that deals a new hand. The deck is reused, so one deal is live at a time. */
export function dealerAt(table, dice) {
  const [blank, race] = [new Race(table), new Race(table)];
  const deck = deckOf(table).map(kindOf);
  blank.unshown.set(CARDS.map((card) => cardCounts(table)[card]));
  blank.pile.set(deck);

  return () => {
    race.copy(blank);
    const { pile } = race;
    for (let place = deck.length - 1; place > 0; place--) {
      const other = dice.below(place + 1);
      const card = pile[place];
      pile[place] = pile[other];
      pile[other] = card;
    }
    race.drawCount = deck.length;
    for (const hand of race.hands) {
      for (let card = 0; card < HAND_SIZES[table.rules]; card++) hand.take(pile[--race.drawCount]);
    }
    race.sit(dice.below(table.players));
    return race;
  };
}

/** Plays to the end, and gives each car's points. Rivals without weights are the baseline. */
function pointsAfter(race, weights, rivalWeights) {
  while (race.stage !== ENDED) {
    const style = race.mover.car === 0 ? weights : rivalWeights;
    race.make(style ? policyMove(race, style) : baselineMove(race));
  }
  return race.drivers.map((driver) => pointsOf(race, driver));
}

/** The first car's lead in a copy of the deal, which is played in `spare`. */
export function margin(dealt, spare, weights, rivalWeights) {
  spare.copy(dealt);
  return leadOf(pointsAfter(spare, weights, rivalWeights), 0);
}
