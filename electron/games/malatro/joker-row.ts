import type { Event } from '../../../shared/games/malatro/types.ts';
import { describeJoker, jokerOf } from './jokers/index.ts';
import type { Happening } from './jokers/joker.ts';
import { readPlace } from './notation.ts';
import { isDisabled } from './scoring/lineup.ts';
import { accept, refuse, refuseInPhase, type Outcome, type State } from './state.ts';

/** The joker in the one slot that a move names. */
export function jokerAt(state: State, words: readonly string[]) {
  const slot = words.length === 1 ? readPlace(words[0], state.jokers.length) : null;
  return slot === null ? undefined : state.jokers[slot];
}

export function withJokerMoved<Item>(row: readonly Item[], from: number, to: number): Item[] {
  return row.toSpliced(from, 1).toSpliced(to, 0, ...row.slice(from, from + 1));
}

export function moveJoker(state: State, words: readonly string[]): Outcome {
  if (state.mode !== 'run' || state.phase === 'over') return refuseInPhase(state);
  const joker = jokerAt(state, words.slice(0, 1));
  const displaced = jokerAt(state, words.slice(1));
  if (!joker || !displaced || joker === displaced) return refuse({ code: 'invalid-joker-index' });

  const [from, to] = [state.jokers.indexOf(joker), state.jokers.indexOf(displaced)];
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
