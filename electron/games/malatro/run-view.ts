import type { RunView } from '../../../shared/games/malatro/types.ts';
import { ANTES, blindsOf } from './blinds.ts';
import { ENHANCEMENTS } from './scoring/enhancements.ts';
import { rerollCost } from './shop.ts';
import type { State } from './state.ts';
import { offersOf } from './wares.ts';

const enhancements = Object.fromEntries(
  Object.entries(ENHANCEMENTS).map(([id, { name, text, art }]) => [id, { id, name, text, art }]),
) as RunView['enhancements'];

export function runViewOf(state: State): RunView {
  const { payout, shop } = state;
  return {
    antes: ANTES,
    ...blindsOf(state),
    payout,
    shop: shop && { offers: offersOf(state), rerollCost: rerollCost(shop.rerolls) },
    enhancements,
  };
}
