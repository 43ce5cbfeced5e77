import type { Position } from '../../../shared/games/malatro/types.ts';
import { editionOf, jokerOf } from './editions/index.ts';
import { describeJoker, newJoker } from './jokers.ts';
import { accept, refuse, refuseInPhase, type Outcome, type State } from './state.ts';

export function classicTarget(position: Position): number {
  const ids = position.jokers.map(({ id }) => id).sort();
  const targets = editionOf(position).classic.targets[ids.join(' ')];
  if (!targets) throw new RangeError(`Classic has no target for ${ids.join(' with ')}`);
  return targets[position.kickers ? 0 : 1];
}

export function addJoker(state: State, wanted: string): Outcome {
  if (state.phase !== 'jokers') return refuseInPhase(state);
  const { classic, allowances } = editionOf(state);
  const id = classic.jokers.find((choice) => choice === wanted);
  if (!id) return refuse({ code: 'unknown-joker' });
  const limit = allowances.classic.jokerSlots;
  if (state.jokers.length >= limit) return refuse({ code: 'too-many-jokers', limit });
  if (state.jokers.some((owned) => owned.id === id)) {
    return refuse({ code: 'duplicate-joker', name: jokerOf(state, id).name });
  }
  const added = newJoker(state, id);
  return accept(
    { ...state, jokers: [...state.jokers, added] },
    { type: 'joker-added', joker: describeJoker(state, added) },
  );
}

export function removeJoker(state: State, slot: number): Outcome {
  const joker = state.jokers[slot];
  if (!joker) return refuse({ code: 'invalid-joker-index' });
  if (state.phase !== 'jokers') return refuseInPhase(state);
  return accept(
    { ...state, jokers: state.jokers.filter((owned) => owned !== joker) },
    { type: 'joker-removed', joker: describeJoker(state, joker) },
  );
}
