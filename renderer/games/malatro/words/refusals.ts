import { cardLabel } from '../../../../shared/cards.ts';
import { PLAY_LIMIT } from '../../../../shared/games/malatro/pieces.ts';
import type { Phase, Refusal } from '../../../../shared/games/malatro/types.ts';
import { counted, listed } from '../../../words/common.ts';
import { dollars } from './names.ts';

const GAME_OVER = 'The game is over.';

const UNKNOWN: Record<Phase, string> = {
  jokers: 'That is not a joker. Try “greedy”, “remove greedy” or “begin”.',
  round: 'That is not a move. Try “KH KS” to select, “play KH KS” or “discard 2C 7D”.',
  shop: 'That is not a move. Try “buy” or “sell” and a name, “reroll” or “next”.',
  over: GAME_OVER,
};

const NOT_NOW: Record<Phase, string> = {
  jokers: 'The round has not begun. Choose your jokers, then press Enter.',
  round: 'That cannot be done during this round. Play or discard some cards.',
  shop: 'That cannot be done in the shop. Buy, sell, reroll or go on to the next blind.',
  over: GAME_OVER,
};

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'too-many-cards':
      return `Your hand is full: it holds ${counted(refusal.limit, 'card')}.`;
    case 'too-many-jokers':
      return `You have room for only ${counted(refusal.limit, 'joker')}. Give one up first.`;
    case 'invalid-card-index':
      return 'Name places in your hand, counted from 0 as drawn, once each and in rising order.';
    case 'invalid-joker-index':
      return 'You have no such joker, or there is no such place for it.';
    case 'too-many-plays':
      return 'You have no plays left.';
    case 'too-many-discards':
      return 'You have no discards left.';
    case 'invalid-play-size':
      return refusal.size === 0
        ? `Select 1 to ${PLAY_LIMIT} cards first.`
        : `You can play or discard at most ${PLAY_LIMIT} cards, not ${refusal.size}.`;
    case 'game-over':
      return GAME_OVER;
    case 'unknown-move':
      return UNKNOWN[refusal.phase];
    case 'wrong-phase':
      return NOT_NOW[refusal.phase];
    case 'unknown-joker':
      return 'There is no such joker to choose.';
    case 'duplicate-joker':
      return `You already have ${refusal.name}.`;
    case 'not-in-hand': {
      const kind = refusal.enhancement === undefined ? '' : `${refusal.enhancement ?? 'plain'} `;
      return `There is no ${kind}${cardLabel(refusal.card)} face up in your hand.`;
    }
    case 'like-cards': {
      const names = refusal.enhancements.map((kind) => `“${refusal.card} ${kind}”`);
      return `There is more than one ${cardLabel(refusal.card)}. Type ${listed(names, 'or')}.`;
    }
    case 'two-readings': {
      const { card, place } = refusal;
      return `Type “${card}” to select the ${cardLabel(card)}, or “discard ${place}” to discard the card in place ${place} as drawn.`;
    }
    case 'invalid-offer':
      return 'That is not for sale: it is sold, or not in this shop.';
    case 'not-enough-money':
      return `That costs ${dollars(refusal.price)}, and you have ${dollars(refusal.money)}.`;
    case 'invalid-pick':
      if (refusal.picks === 0) return 'That offer is bought without choosing cards.';
      return `Choose ${refusal.picks === 1 ? 'one' : `1 to ${refusal.picks}`} of the cards that come with that offer.`;
  }
}
