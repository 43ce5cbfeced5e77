import type { Event, Position } from '../../../shared/games/malatro/types.ts';
import { jokerOf } from './editions/index.ts';
import { describeJoker } from './jokers.ts';
import type { Happening } from './pieces/joker.ts';
import { isDisabled } from './scoring/lineup.ts';
import { accept, refuse, refuseInPhase, type Outcome, type State } from './state.ts';

export function withJokerMoved<Item>(row: readonly Item[], from: number, to: number): Item[] {
  return row.toSpliced(from, 1).toSpliced(to, 0, ...row.slice(from, from + 1));
}

export function moveJoker(state: State, from: number, to: number): Outcome {
  if (state.mode !== 'run' || ['payout', 'over'].includes(state.phase)) return refuseInPhase(state);
  const joker = state.jokers[from];
  if (!joker || !state.jokers[to] || from === to) return refuse({ code: 'invalid-joker-index' });

  return accept(
    { ...state, jokers: withJokerMoved(state.jokers, from, to) },
    { type: 'joker-moved', joker: describeJoker(state, joker), from, to },
  );
}

/** The row after its jokers have grown or faded, and those that changed. */
export function grownRow(position: Position, happening: Happening) {
  const grown = position.jokers.map((owned, slot) => {
    const { growth, startingCount } = jokerOf(position, owned.id);
    const change = isDisabled(position, slot) ? 0 : (growth?.(happening, owned.count) ?? 0);
    const joker = { ...owned, count: owned.count + change };
    return {
      joker,
      change,
      isSpent: change !== 0 && startingCount !== undefined && joker.count === 0,
    };
  });
  return {
    jokers: grown.filter(({ isSpent }) => !isSpent).map(({ joker }) => joker),
    changed: grown.filter(({ change }) => change !== 0),
  };
}

export function growJokers(state: State, happening: Happening): Outcome {
  const { jokers, changed } = grownRow(state, happening);
  const events = changed.map(({ joker, isSpent }): Event => ({
    type: isSpent ? 'joker-spent' : 'joker-changed',
    joker: describeJoker(state, joker),
  }));
  return accept({ ...state, jokers }, ...events);
}

export interface Reordering {
  from: number;
  to: number;
}

export function everyReordering(count: number): Reordering[] {
  const slots = Array.from({ length: count }, (_, slot) => slot);
  return slots.flatMap((from) => slots.filter((to) => to !== from).map((to) => ({ from, to })));
}
