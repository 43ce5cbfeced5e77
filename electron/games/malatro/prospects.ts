// What the things on offer would do, as far as can be told beforehand.

import type { Face, Offer } from '../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../shared/games/malatro/types.ts';
import { blindsOf } from './blinds.ts';
import { obstacleTo } from './charms.ts';
import { charmOf, packOf, rewardOf } from './editions/index.ts';
import { dealerFor } from './effects.ts';
import { slotsOf } from './in-force.ts';
import { withJokerMoved } from './joker-row.ts';
import { afterBuying } from './offers.ts';
import type { Reward } from './pieces/terms.ts';
import { scorePlay } from './scoring/score.ts';
import type { CampaignState } from './state.ts';

function isIdleReward(state: CampaignState, { does, opens }: Reward): boolean {
  if (opens) return packOf(state, opens).holds === 'charm' && slotsOf(state).charms === 0;
  return does?.(state, dealerFor(state)) === null;
}

/** The ids of the next blind's reward and of the charms on offer, if they would do nothing. */
export function idleIn(state: CampaignState, offers: readonly Offer[]): string[] {
  const reward = state.phase === 'blind' ? blindsOf(state).blind.skip?.reward.id : undefined;
  const charms = offers.flatMap((offer) => {
    if (offer.kind !== 'charm' || offer.sold) return [];
    const bought = { ...afterBuying(state, offer, []), phase: 'shop' } as const;
    const charm = charmOf(state, offer.id);
    const obstacle = charm.does && obstacleTo(bought, charm);
    return obstacle && obstacle !== 'round-only' ? offer.id : [];
  });
  return reward && isIdleReward(state, rewardOf(state, reward)) ? [reward, ...charms] : charms;
}

const shown = (faces: readonly Face[], first: number) =>
  faces.map((face, place) => ({ id: first + place, face }));

/** What each joker or level would add to the last play, without luck, a joker in its best place. */
export function gainsOf(state: CampaignState, offers: readonly Offer[]): number[] {
  const { lastPlay } = state.campaign;
  if (!lastPlay) return [];
  const { cards, held, ...moment } = lastPlay;
  const scoreOf = (position: Position) =>
    scorePlay({ ...position, ...moment }, shown(cards, 0), shown(held, cards.length), () => false)
      .score;

  const before = offers.length > 0 ? scoreOf(state) : 0;
  return offers.map((offer) => {
    if (offer.sold || (offer.kind !== 'joker' && offer.kind !== 'level')) return 0;
    const bought = afterBuying(state, { ...offer, price: Math.min(offer.price, state.money) }, []);
    const { jokers } = bought;
    const rows =
      offer.kind === 'joker'
        ? jokers.map((_, to) => withJokerMoved(jokers, jokers.length - 1, to))
        : [jokers];
    return Math.max(...rows.map((row) => scoreOf({ ...bought, jokers: row }))) - before;
  });
}
