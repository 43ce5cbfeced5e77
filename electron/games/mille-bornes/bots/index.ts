import type { Level } from '../../../../shared/contract.ts';
import { parseMove } from '../../../../shared/games/mille-bornes/moves.ts';
import type { View } from '../../../../shared/games/mille-bornes/types.ts';
import type { MoveText } from '../../../../shared/games/mille-bornes/notation.ts';
import { randomFor } from '../../random.ts';
import { easyMove } from './easy.ts';
import { expertMove } from './expert.ts';
import { normalMove } from './normal.ts';
import { styledMove } from './styles.ts';

export { advise } from './coach.ts';

const BOTS: Record<Level, (seen: View, seed: number) => MoveText> = {
  easy: easyMove,
  normal: (seen) => normalMove(seen),
  expert: expertMove,
};

export function chooseMove(seen: View, level: Level, seed: number, style?: string): string {
  const [first, second] = seen.moves;
  if (first && !second) return first;
  const usual = BOTS[level](seen, seed);
  return style ? styledMove(seen, style, usual) : usual;
}

export function randomMove({ moves }: View, seed: number): string {
  if (moves.includes('coup')) return 'coup';
  const plays = moves.filter((move) => parseMove(move)?.verb === 'play');
  return randomFor(seed, 'random').pick(plays.length > 0 ? plays : moves);
}
