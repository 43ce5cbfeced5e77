import type { RunView } from '../../../shared/games/malatro/types.ts';
import { antesIn, blindsOf } from './blinds.ts';
import { editionOf } from './editions/index.ts';
import { rerollCost } from './shop.ts';
import type { State } from './state.ts';
import { offersOf } from './wares.ts';

function enhancementsOf(state: State): RunView['enhancements'] {
  const described = Object.values(editionOf(state).enhancements).map(({ id, name, text, art }) => [
    id,
    { id, name, text, art },
  ]);
  return Object.fromEntries(described);
}

export function runViewOf(state: State): RunView {
  const { payout, shop } = state;
  return {
    antes: antesIn(state),
    ...blindsOf(state),
    payout,
    shop: shop && { offers: offersOf(state), rerollCost: rerollCost(state, shop.rerolls) },
    enhancements: enhancementsOf(state),
  };
}
