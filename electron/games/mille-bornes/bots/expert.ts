import type { View } from '../../../../shared/games/mille-bornes/types.ts';
import type { MoveText } from '../../../../shared/games/mille-bornes/notation.ts';
import { compareMoves } from '../../search/compare.ts';

import { canReachTarget } from './easy.ts';
import { keepValue } from './compact/keeping.ts';
import { codeOf, COUP, DISCARD, DRAW, DRIVING_ACE, moveOf } from './compact/kinds.ts';
import { policyMove } from './compact/policy.ts';
import type { Race } from './compact/race.ts';
import { raceFrom } from './compact/set-up.ts';
import { expertWeightsAt, searchOf } from './compact/search.ts';

const DISCARDS_TRIED = 2;
/** How many standard errors better than the favourite another move must look. */
const PROOF = 1.1;
/** Points count a little too, so that Expert plays on in earnest in a match as good as decided. */
const CHANCE_A_POINT = 0.00003;
/** A tenth of a percent in the chance of winning is not worth more playouts. */
const TOLERANCE = 0.001;

/** Early in a hand luck drowns what a search could find, and the rules of thumb do as well. */
function worldsFor(seen: View): number {
  const nearest = seen.target - Math.max(...seen.cars.map((car) => car.miles));
  if (seen.phase.name === 'extension') return 800;
  // With more hands hidden, luck drowns it for longer.
  if (seen.players > 2) return seen.drawCount <= 8 || canReachTarget(seen) ? 128 : 0;
  if (nearest <= 175 || seen.drawCount <= 30) return 256;
  return nearest <= 300 || seen.drawCount <= 45 ? 160 : 0;
}

/** The favourite, every other move but a discard, and the discards that would be missed least. */
function candidates(seen: View, known: Race, favourite: number): number[] {
  const others = seen.moves.map(codeOf).filter((move) => move !== favourite);
  const keep = (move: number) => keepValue(known, move - DISCARD, expertWeightsAt(seen));
  const discards = others
    .filter((move) => move >= DISCARD && move < DISCARD + DRIVING_ACE)
    .sort((a, b) => keep(a) - keep(b));
  return [
    favourite,
    ...others.filter((move) => move < DISCARD || move >= DRAW),
    ...discards.slice(0, DISCARDS_TRIED),
  ];
}

/** The favourite of Expert's rules of thumb, unless a search shows another move to be better. */
export function expertMove(seen: View, seed: number): MoveText {
  const known = raceFrom(seen);
  const favourite = policyMove(known, expertWeightsAt(seen));
  const moves = candidates(seen, known, favourite);
  const worlds = worldsFor(seen);
  if (favourite === COUP || moves.length === 1 || worlds === 0) return moveOf(favourite);

  const search = searchOf(seen, known, seed);
  const [best, ...others] = compareMoves({
    moves,
    playouts: worlds * moves.length,
    dropsLosers: true,
    tolerance: TOLERANCE,
    sampleWorld: search.sampleWorld,
    playOut(move, world) {
      const { chance, lead } = search.outcome(move, world);
      return chance + CHANCE_A_POINT * lead;
    },
  });
  const outdone = others.some(
    ({ move, cost, error }) => move === favourite && cost > PROOF * error,
  );
  return moveOf(best && outdone ? best.move : favourite);
}
