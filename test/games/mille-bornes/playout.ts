import { at, carOf, deckOf } from '../../../shared/games/mille-bornes/table.ts';
import type { MilleBornes, Phase, View } from '../../../shared/games/mille-bornes/types.ts';
import { faceUpCards, ownCards } from '../../../shared/games/mille-bornes/unseen.ts';
import type { Random } from '../../../electron/games/random.ts';
import type { Playout } from '../../../electron/games/search/playout.ts';

import { totalsOf } from '../../../electron/games/mille-bornes/score.ts';
import { rulesOf, sorted, type State } from '../../../electron/games/mille-bornes/state.ts';
import { nextInTurn, seatOf } from '../../../electron/games/mille-bornes/view.ts';
import { easyMove } from '../../../electron/games/mille-bornes/bots/easy.ts';
import { chanceOfWinning, leadOf } from '../../../electron/games/mille-bornes/bots/outlook.ts';

const STAGES: Record<Exclude<Phase['name'], 'coup'>, State['stage']> = {
  draw: 'draw',
  play: 'play',
  extension: 'extension',
  'between-hands': 'ended',
  over: 'ended',
};

function stageIn({ phase, drawCount }: View): State['stage'] {
  if (phase.name === 'coup') return drawCount > 0 ? 'draw' : 'play';
  return STAGES[phase.name];
}

/** The seat that is looking must be the one to act, so no drawn card is hidden from it. */
function guess(seen: View, random: Random): State {
  const { first, discards, cars, extendedBy, completedBy, history } = seen;
  const seat = seatOf(seen);
  const unseen = [...faceUpCards(seen), ...ownCards(seen)].reduce(
    (left, card) => left.toSpliced(left.indexOf(card), 1),
    deckOf(seen),
  );
  const drawPile = random.shuffle(unseen);
  const hands = seen.hands.map(({ cards, count }, owner) =>
    owner === seat ? (cards ?? []) : sorted(drawPile.splice(0, count)),
  );
  const turn = nextInTurn(seen);
  const none = cars.map(() => 0);
  return {
    ...rulesOf(seen),
    first,
    discards,
    cars,
    extendedBy,
    completedBy,
    history,
    seed: random.below(2 ** 31),
    // The miles and coups of earlier hands count for the record alone.
    finished: seen.handScores.map((points) => ({ points, miles: none, coups: none })),
    turn,
    ...(turn !== seat && { asked: seat }),
    stage: stageIn(seen),
    hands,
    drawn: at(seen.hands, seat).drawn,
    drawPile,
  };
}

/** A playout ends with its hand. The rest of the match is estimated from the totals. */
export const playout: Playout<MilleBornes, State> = {
  guess,
  habit: easyMove,
  outcome(state, from) {
    const hand = state.finished[from.handScores.length];
    if (!hand) return null;
    const car = carOf(from, seatOf(from));
    return { chance: chanceOfWinning(from, totalsOf(state), car), score: leadOf(hand.points, car) };
  },
};
