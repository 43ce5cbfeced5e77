import type { Weighing } from '../../../../shared/contract.ts';
import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { Description } from '../../../../shared/games/malatro/pieces.ts';
import type { Position, RunView, View, Why } from '../../../../shared/games/malatro/types.ts';
import type { Phrase } from '../../../../shared/words/messages.ts';
import { targetFactorOf } from '../blinds.ts';
import { withoutRewards } from '../in-force.ts';
import { interestOn } from '../payout.ts';
import { Appraiser } from './appraiser.ts';
import { meanOf } from './fresh-rounds.ts';
import { inGoodOrder } from './joker-order.ts';
import { rankBy, winsIn } from './rank.ts';
import { Shopper, type Plan } from './shopper.ts';

const HINT_DEALS = 48;
const CHANCE_DEALS = 100;
/** Only so many of the best are given figures, besides leaving and the move played. */
const PLANS_SHOWN = 5;

function explainGain(view: View, shopper: Shopper, plan: Plan, name: Phrase): Why {
  const { state, isGamble } = plan;
  if (state.phase === 'pack') return { code: 'worth-opening', name };
  if ((state.kit?.charms.length ?? 0) > (view.kit?.charms.length ?? 0))
    return { code: 'in-reserve', name };

  // Both rows are put in order, so that a reordering's gain is not laid to the purchase.
  const gain = shopper.comingTotal(inGoodOrder(state)) / shopper.comingTotal(inGoodOrder(view));
  const total = shopper.comingTotal(view);
  const [before, after] = [Math.round(total), Math.round(total * gain)];
  return after > before && !isGamble
    ? { code: 'strengthens', name, before, after }
    : { code: 'pays-later', name };
}

function explain(view: View, run: RunView, shopper: Shopper, plan: Plan): Why {
  const move = parseMove(plan.move);
  const { subject } = plan;
  const reward = run.blind.skip?.reward.name;
  switch (move?.verb) {
    case 'reroll':
      return { code: 'look-again', price: run.shop?.rerollCost ?? 0 };
    case 'sell':
    case 'pawn': {
      const held = move.verb === 'sell' ? view.jokers : run.campaign?.charms;
      const { name } = held?.[move.slot] as Description;
      return subject
        ? { code: 'makes-room', name, wanted: subject.name }
        : { code: 'not-missed', name };
    }
    case 'move': {
      const { name } = view.jokers[move.from] as Description;
      const expected = (position: Position) => Math.round(shopper.comingTotal(position));
      return { code: 'better-order', name, before: expected(view), after: expected(plan.state) };
    }
    case 'pass':
      return { code: 'nothing-wanted' };
    default:
      if (subject) return explainGain(view, shopper, plan, subject.name);
      if (view.phase === 'shop')
        return { code: 'save-money', money: view.money, interest: interestOn(view) };
      if (view.phase !== 'blind' || !reward) return { code: 'only-move' };
      return { code: move?.verb === 'skip' ? 'worth-skipping' : 'worth-playing', reward };
  }
}

export function adviseShop(view: View, run: RunView, played?: string): Weighing<Why> {
  const shopper = new Shopper(view, run, HINT_DEALS);
  const { leaving } = shopper;
  const best = shopper.plans().sort((a, b) => b.worth - a.worth);
  const plans = best.filter(
    (plan, rank) => rank < PLANS_SHOWN || plan === leaving || plan.move === played,
  );
  if (played && !plans.some(({ move }) => move === played)) plans.push(shopper.planFor(played));

  // Scaled so that leaving is worth just what the coming round comes to, with the row as it is.
  const scale = shopper.comingTotal(view) / leaving.worth;
  const ranked = rankBy(plans, ({ worths }) => worths.map((worth) => worth * scale));
  const judge = new Appraiser(view, run, CHANCE_DEALS);
  const { target } = run.blinds.at(-1) ?? run.blind;

  function chanceAfter({ state, subject }: Plan): number {
    const raised = view.fixedTarget
      ? 1
      : targetFactorOf(withoutRewards(state), true) / targetFactorOf(withoutRewards(view), true);
    const ordered = subject ? inGoodOrder(state) : state;
    const totals = judge.totals({ ...ordered, bossId: judge.bossId }, target * raised);
    return meanOf(winsIn(totals, target * raised));
  }

  return {
    measure: 'score',
    choices: ranked.map(({ move: plan, mean, cost, error }) => ({
      move: plan.move,
      chance: chanceAfter(plan),
      score: mean,
      cost,
      error,
    })),
    reason: explain(view, run, shopper, ranked[0].move),
  };
}
