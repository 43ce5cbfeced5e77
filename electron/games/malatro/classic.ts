import type { OwnedJoker } from '../../../shared/games/malatro/pieces.ts';
import { CLASSIC_JOKERS } from './jokers/classic.ts';
import { describeJoker, newJoker } from './jokers/index.ts';
import { accept, ALLOWANCES, refuse, refuseInPhase, type Outcome, type State } from './state.ts';

/** By the jokers' ids in alphabetical order. Set by benchmark: see docs/figures.md. */
const TARGETS: Record<string, [withKickers: number, without: number]> = {
  '': [690, 670],
  devious: [1200, 1150],
  'even-steven': [2800, 2250],
  greedy: [2050, 1850],
  'scary-face': [1200, 1150],
  'devious even-steven': [4000, 3600],
  'devious greedy': [3000, 2750],
  'devious scary-face': [1600, 1500],
  'even-steven greedy': [3800, 3250],
  'even-steven scary-face': [4700, 3200],
  'greedy scary-face': [3450, 2900],
};

export function classicTarget(jokers: readonly OwnedJoker[], kickers: boolean): number {
  const ids = jokers.map(({ id }) => id).sort();
  const targets = TARGETS[ids.join(' ')];
  if (!targets) throw new RangeError(`Classic has no target for ${ids.join(' with ')}`);
  return targets[kickers ? 0 : 1];
}

export function addJoker(state: State, wanted: string): Outcome {
  if (state.phase !== 'jokers') return refuseInPhase(state);
  const joker = CLASSIC_JOKERS.find(({ id }) => id === wanted);
  if (!joker) return refuse({ code: 'unknown-joker' });

  const limit = ALLOWANCES.classic.jokerSlots;
  if (state.jokers.length >= limit) return refuse({ code: 'too-many-jokers', limit });
  if (state.jokers.some(({ id }) => id === joker.id)) {
    return refuse({ code: 'duplicate-joker', name: joker.name });
  }
  const added = newJoker(joker.id);
  return accept(
    { ...state, jokers: [...state.jokers, added] },
    { type: 'joker-added', joker: describeJoker(added) },
  );
}

export function removeJoker(state: State, slot: number): Outcome {
  const joker = state.jokers[slot];
  if (!joker) return refuse({ code: 'invalid-joker-index' });
  if (state.phase !== 'jokers') return refuseInPhase(state);
  return accept(
    { ...state, jokers: state.jokers.filter((owned) => owned !== joker) },
    { type: 'joker-removed', joker: describeJoker(joker) },
  );
}
