import { blindOf, blindsPassed } from './blinds.ts';
import { changedBy, dealerFor } from './effects.ts';
import { rewardOf } from './editions/index.ts';
import { rulesInForce, isGranted } from './in-force.ts';
import { growJokers } from './joker-row.ts';
import { openPack } from './packs.ts';
import type { Reward } from './pieces/terms.ts';
import {
  accept,
  andThen,
  isCampaign,
  refuse,
  refuseInPhase,
  type Outcome,
  type State,
} from './state.ts';
import { stock } from './wares.ts';

function claim(state: State, reward: Reward): Outcome {
  const { id, name, does, opens } = reward;
  if (opens) return openPack(state, opens);
  if (does)
    return changedBy(state, name, does(state, dealerFor(state, 'reward', blindsPassed(state))));
  const { kit } = state;
  return accept(kit ? { ...state, kit: { ...kit, passing: [...kit.passing, id] } } : state);
}

const withAnyShop = (state: State): State =>
  isGranted(state, 'shop-on-skip') ? { ...state, phase: 'shop', shop: stock(state, 0) } : state;

export function skip(state: State): Outcome {
  if (!isCampaign(state) || state.phase !== 'blind') return refuseInPhase(state);
  const blind = blindOf(state);
  if (!blind.skip) return refuse({ code: 'unskippable' });

  const { reward } = blind.skip;
  const kit = { ...state.kit, skipped: [...state.kit.skipped, blindsPassed(state)] };
  const skipped = accept({ ...state, kit, pile: [] }, { type: 'skipped', blind, reward });
  const paid = rulesInForce(state).reduce((outcome, { name, extras }) => {
    const pay = extras?.skipPay;
    return pay
      ? andThen(outcome, (next) => changedBy(next, name, { money: next.money + pay }))
      : outcome;
  }, skipped);
  const grown = andThen(paid, (next) => growJokers(next, { type: 'skip' }));
  return andThen(grown, (next) => claim(withAnyShop(next), rewardOf(next, reward.id)));
}
