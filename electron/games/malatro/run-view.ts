import type { CharmView, ItemId, Offer } from '../../../shared/games/malatro/pieces.ts';
import type { CampaignView, RunView } from '../../../shared/games/malatro/types.ts';
import { antesIn, blindsOf, nextAnteTarget } from './blinds.ts';
import { obstacleTo, picksOf, withinReach } from './charms.ts';
import { described } from './described.ts';
import { charmOf, editionOf, packOf } from './editions/index.ts';
import { slotsOf, termsOf } from './in-force.ts';
import { sellValueAt } from './jokers.ts';
import { offersOf } from './offers.ts';
import { choicesIn } from './packs.ts';
import { gainsOf, idleIn } from './prospects.ts';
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

function campaignViewOf(state: CampaignState, wares: Offer[]): CampaignView {
  const { pack, isEndless, resized = 0, dealtWith = null } = state.campaign;
  const offers = pack ? choicesIn(state) : wares;
  return {
    terms: termsOf(state).map(described),
    charms: state.kit.charms.map((id) => charmViewOf(state, id)),
    charmSlots: slotsOf(state).charms,
    cards: state.shop?.cards ?? [],
    pack: pack && { ...described(packOf(state, pack.id)), choices: offers },
    isEndless,
    nextAnteTarget: nextAnteTarget(state),
    resized,
    dealtWith,
    idle: idleIn(state, offers),
    gains: gainsOf(state, offers),
  };
}

export function runViewOf(state: State): RunView {
  const { payout, shop } = state;
  const offers = offersOf(state);
  return {
    antes: antesIn(state),
    ...blindsOf(state),
    payout,
    shop: shop && { offers, rerollCost: rerollCost(state, shop.rerolls) },
    enhancements: enhancementsOf(state),
    campaign: isCampaign(state) ? campaignViewOf(state, offers) : null,
  };
}
