import type { Result } from '../../../shared/contract.ts';
import { matchWinners } from './match.ts';
import { countsOf, type State } from './state.ts';

export function medalTallies(state: State, seat: number): Result['tallies'] {
  const { first, history, match } = state;
  if (match) {
    const isSwept = match.left.every((left) => left[seat] === 0);
    return { sweeps: Number(isSwept && matchWinners(state).includes(seat)) };
  }
  const counts = countsOf(state);
  if (counts[seat] !== 0) return {};

  const turns = history.filter((_, turn) => (first + turn) % counts.length === seat);
  const skips = turns.filter((turn) => turn === 'skip').length;
  return {
    winsWithoutSkip: Number(skips === 0),
    winsWithoutSeven: Number(!turns.some((turn) => turn.startsWith('7'))),
    skipsInWin: skips,
    margin: Math.min(...counts.toSpliced(seat, 1)),
  };
}
