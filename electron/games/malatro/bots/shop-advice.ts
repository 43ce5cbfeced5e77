import type { Advice } from '../../../../shared/contract.ts';
import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { BossId, JokerView } from '../../../../shared/games/malatro/pieces.ts';
import type { RunView, View, Why } from '../../../../shared/games/malatro/types.ts';
import { interestOn } from '../blinds.ts';
import { meanOf } from './fresh-rounds.ts';
import type { Prospect } from './appraiser.ts';
import { rankBy, winsIn } from './rank.ts';
import { Shopper, type Plan } from './shopper.ts';

const HINT_DEALS = 200;

function against(bossId: BossId | null, { position, faces }: Prospect): Prospect {
  return { position: { ...position, bossId }, faces };
}

function explain(view: View, run: RunView, { appraiser, leaving }: Shopper, plan: Plan): Why {
  const expected = (prospect: Prospect) => Math.round(meanOf(appraiser.totals(prospect)));
  const move = parseMove(plan.move);
  const nameAt = (slot: number) => (view.jokers[slot] as JokerView).name;
  const { offer } = plan;

  if (move?.verb === 'reroll') return { code: 'look-again', price: run.shop?.rerollCost ?? 0 };
  if (move?.verb === 'sell') {
    const name = nameAt(move.slot);
    return offer ? { code: 'makes-room', name, wanted: offer.name } : { code: 'not-missed', name };
  }
  if (move?.verb === 'move') {
    const name = nameAt(move.from);
    const bossId = run.blind.boss?.id ?? null;
    const before = expected(against(bossId, { position: view, faces: view.deck }));
    return { code: 'better-order', name, before, after: expected(against(bossId, plan)) };
  }
  if (!offer) return { code: 'save-money', money: view.money, interest: interestOn(view) };

  const [before, after] = [expected(leaving), expected(plan)];
  if (after > before) return { code: 'strengthens', name: offer.name, before, after };
  return { code: 'pays-later', name: offer.name };
}

export function adviseShop(view: View, run: RunView, played?: string): Advice<Why> {
  const shopper = new Shopper(view, run, HINT_DEALS);
  const { appraiser, leaving } = shopper;
  const plans = shopper.plans();
  if (played && !plans.some(({ move }) => move === played)) plans.push(shopper.planFor(played));

  // Scaled so that leaving is worth just what its rounds come to.
  const scale = meanOf(appraiser.totals(leaving)) / leaving.worth;
  const ranked = rankBy(plans, ({ worths }) => worths.map((worth) => worth * scale));
  const { boss, target } = run.blinds.at(-1) ?? run.blind;
  const chanceAfter = (plan: Plan) =>
    meanOf(winsIn(appraiser.totals(against(boss?.id ?? null, plan), target), target));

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
