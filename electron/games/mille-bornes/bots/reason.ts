import {
  FAMILIES,
  isDistance,
  isHazard,
  isRemedy,
  isSafety,
  MOST_200S,
  REMEDIED_HAZARDS,
} from '../../../../shared/games/mille-bornes/cards.ts';
import { parseMove } from '../../../../shared/games/mille-bornes/moves.ts';
import type { Card, Remedy, Safety } from '../../../../shared/games/mille-bornes/cards.ts';
import { EXTENDED_TRIP } from '../../../../shared/games/mille-bornes/info.ts';
import type {
  Car,
  Merit,
  MoveText,
  Reason,
  View,
} from '../../../../shared/games/mille-bornes/types.ts';
import { ownCards } from '../../../../shared/games/mille-bornes/unseen.ts';
import { count200s, withCard, type Road } from '../car.ts';
import { plainUselessness } from './easy.ts';
import { hazardsToCome } from './compact/features.ts';
import { kindOf } from './compact/kinds.ts';
import type { Race } from './compact/race.ts';
import { roadOf } from '../state.ts';
import { seatOf } from '../view.ts';

interface Situation extends Road {
  seen: View;
  held: Card[];
  /** It counts the unseen cards. */
  known: Race;
}

/** The furthest that the distances held can take a car without passing the target. */
function milesInHand(held: readonly Card[], car: Car, target: number): number {
  const distances = held
    .filter(isDistance)
    .map(Number)
    .filter((miles) => !car.limited || miles <= 50);
  const usable = [
    ...distances.filter((miles) => miles < 200),
    ...distances.filter((miles) => miles === 200).slice(0, MOST_200S - count200s(car)),
  ];
  const sums = usable.reduce((found, miles) => found.flatMap((sum) => [sum, sum + miles]), [0]);
  return Math.max(...sums.filter((sum) => car.miles + sum <= target));
}

function discardMerit(card: Card, situation: Situation): Merit {
  const { seen, held, known } = situation;
  // A distance that passes 700 may yet serve in an extension.
  const why = plainUselessness(card, { ...situation, target: EXTENDED_TRIP });
  if (why) return { code: 'useless-card', card, why };
  if (isRemedy(card) && known.unseen(kindOf(REMEDIED_HAZARDS[card])) === 0) {
    if (card !== 'roll' && !seen.playable.includes(card))
      return { code: 'useless-card', card, why: 'hazards-gone' };
  }
  const copies = held.filter((one) => one === card).length;
  return copies > 1 ? { code: 'spare-card', card, copies } : { code: 'least-missed', card };
}

function mendingMerit(card: Remedy | Safety, { own, held, target, known }: Situation): Merit {
  const mended = withCard(own, card);
  if (mended.rolling && !own.rolling) {
    return { code: 'gets-rolling', card, milesInHand: milesInHand(held, mended, target) };
  }
  if (own.hazard !== null && mended.hazard === null) {
    return { code: 'clears-hazard', card, hazard: own.hazard, holdsRoll: held.includes('roll') };
  }
  if (!isSafety(card) || (own.limited && !mended.limited)) return { code: 'lifts-limit', card };
  return { code: 'protects', card, hazardsUnseen: hazardsToCome(known, kindOf(card)) };
}

function playMerit(card: Card, situation: Situation): Merit {
  const { seen, own, theirs, target, known } = situation;
  if (isHazard(card)) {
    const { remedy } = FAMILIES[card];
    const remediesUnseen = known.unseen(kindOf(remedy));
    return { code: 'hinders', card, remedy, remediesUnseen, milesLeft: target - theirs.miles };
  }
  if (!isDistance(card)) return mendingMerit(card, situation);

  const milesLeft = target - own.miles - Number(card);
  if (milesLeft === 0) return { code: 'reaches-target', card, target };
  const keepsSafeTrip = card !== '200' && count200s(own) === 0 && seen.playable.includes('200');
  return { code: 'gains-miles', card, milesLeft, keepsSafeTrip };
}

function meritOf(move: MoveText, situation: Situation): Merit {
  const { seen, own, held } = situation;
  const { phase } = seen;
  const parsed = parseMove(move);
  if (parsed?.verb === 'play') return playMerit(parsed.card, situation);
  if (parsed?.verb === 'discard') return discardMerit(parsed.card, situation);
  if (phase.name === 'coup') {
    return { code: move === 'coup' ? 'coup' : 'declines-coup', safety: phase.safety };
  }
  if (phase.name !== 'extension') return { code: 'only-move', move };
  if (move === 'extend')
    return { code: 'extend', milesInHand: milesInHand(held, own, EXTENDED_TRIP) };
  const { finishing, matchWinner } = phase.stakes;
  return { code: 'finish', points: finishing, winsMatch: matchWinner === seen.seat };
}

/** A true thing to say for a legal move, from the view alone. */
export function reasonFor(move: MoveText, seen: View, known: Race): Reason {
  const held = ownCards(seen);
  const merit = meritOf(move, { ...roadOf(seen, seatOf(seen)), seen, held, known });
  const card = parseMove(move)?.card;
  if (!card || merit.code === 'reaches-target') return merit;
  const keepsForCoup = held
    .filter(isSafety)
    .find((safety) => safety !== card && hazardsToCome(known, kindOf(safety)) > 0);
  return keepsForCoup ? { ...merit, keepsForCoup } : merit;
}
