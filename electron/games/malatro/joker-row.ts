import type { Event } from '../../../shared/games/malatro/types.ts';
import { describeJoker, jokerOf } from './jokers/index.ts';
import type { Happening } from './jokers/joker.ts';
import { isDisabled } from './scoring/lineup.ts';
import { accept, refuse, refuseInPhase, type Outcome, type State } from './state.ts';

export function withJokerMoved<Item>(row: readonly Item[], from: number, to: number): Item[] {
  return row.toSpliced(from, 1).toSpliced(to, 0, ...row.slice(from, from + 1));
}

export function moveJoker(state: State, from: number, to: number): Outcome {
  if (state.mode !== 'run' || state.phase === 'over') return refuseInPhase(state);
  const joker = state.jokers[from];
  if (!joker || !state.jokers[to] || from === to) return refuse({ code: 'invalid-joker-index' });

  return accept(
    { ...state, jokers: withJokerMoved(state.jokers, from, to) },
    { type: 'joker-moved', joker: describeJoker(joker), from, to },
  );
}

export function growJokers(state: State, happening: Happening): Outcome {
  const events: Event[] = [];
  const jokers = state.jokers.flatMap((owned, slot) => {
    const { growth, startingCount } = jokerOf(owned.id);
    const change = isDisabled(state, slot) ? 0 : (growth?.(happening) ?? 0);
    if (change === 0) return [owned];

    const changed = { ...owned, count: owned.count + change };
    const isSpent = startingCount !== undefined && changed.count === 0;
    events.push({ type: isSpent ? 'joker-spent' : 'joker-changed', joker: describeJoker(changed) });
    return isSpent ? [] : [changed];
  });
  return accept({ ...state, jokers }, ...events);
}
