import type { GameTypes } from '../../shared/contract.ts';
import type { Capabilities, Conventions, Game, Guess, Rules, Thinking } from './contract.ts';
import { commonSearch } from './search/common.ts';

type Definition<T extends GameTypes, State> = Rules<T, State> &
  (Thinking<T> | ({ guess: Guess<T, State> } & Partial<Thinking<T>>)) &
  Partial<Conventions<T, State>> &
  Capabilities<T, State>;

/** Fills in whatever a game leaves out. */
export function defineGame<T extends GameTypes, State>(
  given: Definition<T, State>,
): Game<T, State> {
  const defaults: Conventions<T, State> = {
    rulesVersion: 1,
    openView: given.view,
    routineMove: () => null,
    confirmsTurn: false,
    stopsUndo: () => false,
    errorRates: () => ({ expert: 0.02, normal: 0.1, easy: 0.3 }),
  };
  if (!('guess' in given)) return { ...defaults, ...given };
  return { ...defaults, ...commonSearch(given, given.guess), ...given };
}
