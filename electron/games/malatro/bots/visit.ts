// A move in the shop is worth what the visit then comes to, so the order of two purchases is nothing.
import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import { play } from '../rules.ts';
import type { State } from '../state.ts';

import { timesOver, type Plan } from './plan.ts';
import type { Shopper } from './shopper.ts';

/** No more dealings than these are looked at after the first. */
const MOST_SEQUELS = 3;

const verbOf = ({ move }: Plan) => parseMove(move)?.verb;

/** Back at the counter, with nothing taken from a pack: its plan has counted that already. */
function atCounter(state: State): State {
  const passed = state.phase === 'pack' ? play(state, 'pass') : null;
  return passed?.ok ? passed.state : state;
}

export class Visit {
  private readonly shopper: Shopper;
  /** The dealings that are better than leaving, the best first. A reroll comes last. */
  private readonly wanted: Plan[];

  constructor(shopper: Shopper, plans: readonly Plan[]) {
    const gains = plans
      .filter((plan) => plan.worth > shopper.leaving.worth && verbOf(plan) !== 'move')
      .sort((a, b) => b.worth - a.worth);
    this.shopper = shopper;
    this.wanted = [
      ...gains.filter((plan) => verbOf(plan) !== 'reroll').slice(0, MOST_SEQUELS),
      ...gains.filter((plan) => verbOf(plan) === 'reroll'),
    ];
  }

  /** The plan, with the worth that it comes to when all that is still worth doing is done. */
  through(first: Plan): Plan {
    const isOver = first.state.phase === 'blind' || first.move === this.shopper.leaving.move;
    if (isOver || !first.state.shop || verbOf(first) === 'pick') return first;
    const last = this.wanted.reduce((plan, next) => this.withSequel(plan, next), first);
    return { ...first, worths: last.worths, worth: last.worth };
  }

  /** Where these moves lead. Only the last may show something new. */
  after(moves: readonly string[], shopper = this.shopper): Plan {
    const [move = '', ...rest] = moves;
    const state = rest.length > 0 && shopper.stateAfter(move);
    // A guess at what a sale or a purchase sets off can put a later move out of reach.
    const onward = state && shopper.at(state);
    return onward && onward.stateAfter(rest[0] ?? '')
      ? this.after(rest, onward)
      : shopper.planFor(move);
  }

  private withSequel(plan: Plan, next: Plan): Plan {
    const shopper = this.shopper.at(atCounter(plan.state));
    if (next.move === plan.move || !shopper.stateAfter(next.move)) return plan;
    const sequel = shopper.planFor(next.move);
    const isSameThing = sequel.subject?.name.key === next.subject?.name.key;
    if (!isSameThing || sequel.worth <= shopper.leaving.worth) return plan;
    // What is hoped for from a pack or a reroll is in the plan's worth, and not in its state.
    return timesOver(sequel, plan.worth / shopper.leaving.worth);
  }
}
