import type { CharmView, ItemId } from '../../../shared/games/malatro/pieces.ts';
import type { CampaignView, RunView } from '../../../shared/games/malatro/types.ts';
import { antesIn, blindsOf, nextAnteTarget } from './blinds.ts';
import { obstacleTo, picksOf, withinReach } from './charms.ts';
import { described } from './described.ts';
import { charmOf, editionOf, packOf } from './editions/index.ts';
import { slotsOf, termsOf } from './in-force.ts';
import { sellValueAt } from './jokers.ts';
import { offersOf } from './offers.ts';
import { choicesIn } from './packs.ts';
import { rerollCost } from './shop.ts';
import { isCampaign, type CampaignState, type State } from './state.ts';

function enhancementsOf(state: State): RunView['enhancements'] {
  const all = Object.values(editionOf(state).enhancements).map((one) => [one.id, described(one)]);
  return Object.fromEntries(all);
}

function charmViewOf(state: CampaignState, id: ItemId): CharmView {
  const charm = charmOf(state, id);
  const { change } = charm;
  return {
    ...described(charm),
    picks: picksOf(state, charm),
    results: change ? withinReach(state).map((face) => (face ? change(face) : [])) : [],
    sellValue: sellValueAt(charm.price),
    obstacle: obstacleTo(state, charm),
  };
}

function campaignViewOf(state: CampaignState): CampaignView {
  const { pack, isEndless } = state.campaign;
  return {
    terms: termsOf(state).map(described),
    charms: state.kit.charms.map((id) => charmViewOf(state, id)),
    charmSlots: slotsOf(state).charms,
    cards: state.shop?.cards ?? [],
    pack: pack && { ...described(packOf(state, pack.id)), choices: choicesIn(state) },
    isEndless,
    nextAnteTarget: nextAnteTarget(state),
  };
}

export function runViewOf(state: State): RunView {
  const { payout, shop } = state;
  return {
    antes: antesIn(state),
    ...blindsOf(state),
    payout,
    shop: shop && { offers: offersOf(state), rerollCost: rerollCost(state, shop.rerolls) },
    enhancements: enhancementsOf(state),
    campaign: isCampaign(state) ? campaignViewOf(state) : null,
  };
}
