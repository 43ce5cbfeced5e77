import type { MoveText, View } from '../../../shared/games/mille-bornes/types.ts';
import { moveOf } from './race/kinds.ts';
import { policyMove } from './race/policy.ts';
import { raceFrom } from './race/set-up.ts';
import { NORMAL_WEIGHTS } from './race/weights.ts';

/** Normal counts cards and follows rules of thumb, without looking ahead. */
export const normalMove = (seen: View): MoveText =>
  moveOf(policyMove(raceFrom(seen), NORMAL_WEIGHTS));
