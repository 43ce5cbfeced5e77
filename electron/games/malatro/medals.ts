import type { Result } from '../../../shared/contract.ts';
import { CHALLENGES } from '../../../shared/games/malatro/info.ts';
import type { State } from './state.ts';

export function medalTallies(state: State): Result['tallies'] {
  const { won, fixedTarget, mode, jokers, played, kit } = state;
  if (!won || fixedTarget !== null) return {};
  if (kit?.challenge) return { challengeWon: CHALLENGES.indexOf(kit.challenge) + 1 };
  if (mode === 'run') return { stakeWon: kit?.stake ?? 1 };
  return {
    winsWithoutJoker: Number(jokers.length === 0),
    winsInOnePlay: Number(played.length === 1),
  };
}
