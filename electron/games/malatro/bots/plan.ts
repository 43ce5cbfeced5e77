import type { Description } from '../../../../shared/games/malatro/pieces.ts';
import type { State } from '../state.ts';

/** A move between rounds, and where it leads with the moves that it is made for. */
export interface Plan {
  move: string;
  state: State;
  /** What it gets or uses, at once or after a sale. */
  subject?: Pick<Description, 'name'>;
  /** A second purchase, without which this one is not worth its price. */
  partner?: Pick<Description, 'name'>;
  /** Where it leads depends on chance, so `state` is only one way that it could go. */
  isGamble?: boolean;
  /** On each of the appraiser's deals. */
  worths: number[];
  worth: number;
}

export function timesOver(plan: Plan, factor: number): Plan {
  return {
    ...plan,
    worths: plan.worths.map((worth) => worth * factor),
    worth: plan.worth * factor,
  };
}

/** The earlier wins a tie. */
export const bestOf = (plans: readonly Plan[]): Plan =>
  plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best));
