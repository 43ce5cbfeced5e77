import { compareMoves, type Estimate } from '../../search/compare.ts';

/** Ranks moves by outcomes already found in the same worlds. The earlier move wins a tie. */
export function rankBy<Move>(
  moves: readonly Move[],
  outcomesOf: (move: Move) => readonly number[],
) {
  const outcomes = new Map(moves.map((move) => [move, outcomesOf(move)]));
  let world = 0;
  return compareMoves({
    moves,
    playouts: [...outcomes.values()].flat().length,
    dropsLosers: false,
    sampleWorld: () => world++,
    playOut: (move, index) => outcomes.get(move)?.[index] ?? 0,
  }) as [Estimate<Move>, ...Estimate<Move>[]];
}

export function winsIn(totals: readonly number[], target: number): number[] {
  return totals.map((total) => Number(total >= target));
}
