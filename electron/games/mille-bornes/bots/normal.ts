import type { View } from '../../../../shared/games/mille-bornes/types.ts';
import type { MoveText } from '../../../../shared/games/mille-bornes/notation.ts';
import { moveOf } from './compact/kinds.ts';
import { policyMove } from './compact/policy.ts';
import { raceFrom } from './compact/set-up.ts';
import { NORMAL_WEIGHTS } from './compact/weights.ts';

/** Normal counts cards and follows rules of thumb, without looking ahead. */
export const normalMove = (seen: View, weights = NORMAL_WEIGHTS): MoveText =>
  moveOf(policyMove(raceFrom(seen), weights));
