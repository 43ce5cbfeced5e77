// From a beaten blind to the shop.
import type { Blind, Payout } from '../../../shared/games/malatro/pieces.ts';
import { blindCount, blindOf, blindsPassed } from './blinds.ts';
import { changedBy, dealerFor } from './effects.ts';
import { editionOf, rewardOf } from './editions/index.ts';
import { rulesInForce } from './in-force.ts';
import { growJokers } from './joker-row.ts';
import { payoutFor } from './payout.ts';
import {
  accept,
  andThen,
  isCampaign,
  refuseInPhase,
  type CampaignState,
  type Outcome,
  type State,
} from './state.ts';
import { stock } from './wares.ts';

function withoutPassing(state: State, lastsFor: 'round' | 'shop'): State {
  if (!state.kit) return state;
  const passing = state.kit.passing.filter((id) => rewardOf(state, id).lastsFor !== lastsFor);
  return { ...state, kit: { ...state.kit, passing } };
}

function afterRound(state: State, blind: Blind): Outcome {
  const bossId = blind.boss?.id ?? null;
  return rulesInForce(state).reduce((outcome, { name, afterRound: does }) => {
    if (!does) return outcome;
    return andThen(outcome, (next) => {
      const dealer = dealerFor(next, 'round', blindsPassed(next), name.key);
      const change = does({ ...next, bossId }, dealer);
      return change ? changedBy(next, name, change) : accept(next);
    });
  }, accept(state));
}

/** Clears the table of a blind that `roundsWon` already counts, and works out what it pays. */
function settle(state: State, blind: Blind, payout: Payout): Outcome {
  const cleared: State = { ...state, phase: 'payout', payout, hand: [], pile: [], spent: [] };
  const done = afterRound(cleared, blind);
  const round = {
    type: 'round',
    isBoss: blind.boss !== null,
    discardsLeft: state.discardsLeft,
  } as const;
  return andThen(done, (next) => growJokers(next, round));
}

function openShop(state: State): Outcome {
  const { plays, discards } = editionOf(state).allowances.run;
  const paid: State = {
    ...withoutPassing(state, 'round'),
    phase: 'shop',
    money: state.money + (state.payout?.total ?? 0),
    bossId: null,
    playsLeft: plays,
    discardsLeft: discards,
    played: [],
  };
  return accept({ ...paid, shop: stock(paid, 0) });
}

export function beatBlind(state: State): Outcome {
  const { total } = state;
  const blind = blindOf(state);
  const beaten = { ...state, roundsWon: state.roundsWon + 1 };
  if (blindsPassed(beaten) === blindCount(state)) {
    return accept(
      { ...beaten, phase: 'over', won: true },
      { type: 'blind-beaten', blind, total, payout: { lines: [], total: 0 } },
      { type: 'won', total, target: blind.target },
    );
  }
  const payout = payoutFor(state, blind);
  const told = accept(beaten, { type: 'blind-beaten', blind, total, payout });
  const settled = andThen(told, (next) => settle(next, blind, payout));
  // The first edition pays at once.
  return isCampaign(state) ? settled : andThen(settled, openShop);
}

export function collect(state: State): Outcome {
  if (state.phase !== 'payout') return refuseInPhase(state);
  return andThen(accept(state, { type: 'collected', total: state.payout?.total ?? 0 }), openShop);
}

export function leaveShop(state: State): Outcome {
  return accept({ ...withoutPassing(state, 'shop'), phase: 'blind', shop: null });
}

export const canGoOn = (state: State): state is CampaignState =>
  isCampaign(state) && state.won && !state.campaign.isEndless;

/** The last blind is paid for after all, and the Run goes on. */
export function goOn(state: State): Outcome {
  const blind = state.mode === 'run' ? blindOf(state) : null;
  if (!blind || !canGoOn(state)) return refuseInPhase(state);
  const endless = { ...state, campaign: { ...state.campaign, isEndless: true } };
  return andThen(accept(endless, { type: 'endless' }), (next) =>
    settle(next, blind, payoutFor(next, blind)),
  );
}
