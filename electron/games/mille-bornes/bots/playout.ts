import { DECK } from '../../../../shared/games/mille-bornes/cards.ts';
import type { MilleBornes, Phase, View } from '../../../../shared/games/mille-bornes/types.ts';
import { faceUpCards, ownCards } from '../../../../shared/games/mille-bornes/unseen.ts';
import type { Chance } from '../../chance.ts';
import type { Playout } from '../../contract.ts';
import type { RealRules } from '../../search/playout.ts';
import { toAct } from '../legal-moves.ts';
import { play } from '../rules.ts';
import { totalsOf } from '../score.ts';
import { forBoth, opponentOf, sorted, type State } from '../state.ts';
import { seatOf, view } from '../view.ts';
import { easyMove } from './easy.ts';
import { matchChance } from './outlook.ts';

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
function guess(seen: View, chance: Chance): State {
  const { rules, first, discards, cars, extendedBy, completedBy, history } = seen;
  const seat = seatOf(seen);
  const unseen = [...faceUpCards(seen), ...ownCards(seen)].reduce(
    (left, card) => left.toSpliced(left.indexOf(card), 1),
    DECK,
  );
  const drawPile = chance.shuffle(unseen);
  const theirs = sorted(drawPile.splice(0, seen.hands[opponentOf(seat)].count));
  return {
    rules,
    first,
    discards,
    cars,
    extendedBy,
    completedBy,
    history,
    seed: chance.below(2 ** 31),
    // The miles and coups of earlier hands count for the record alone.
    finished: seen.handScores.map((points) => ({ points, miles: [0, 0], coups: [0, 0] })),
    turn: seat,
    stage: stageIn(seen),
    hands: forBoth((owner) => (owner === seat ? (seen.hands[seat].cards ?? []) : theirs)),
    drawn: seen.hands[seat].drawn,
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
    const [seat, totals] = [seatOf(from), totalsOf(state)];
    const chance = matchChance(state.rules, totals[seat], totals[opponentOf(seat)]);
    return { chance, score: hand.points[seat] };
  },
};

export const realRules: RealRules<MilleBornes, State> = { play, toAct, view, playout };
