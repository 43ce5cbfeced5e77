import { isCard } from '../../../../shared/cards.ts';
import { isBetweenDeals } from '../../../../shared/games/mickey-mantle/turns.ts';
import type { MickeyMantle } from '../../../../shared/games/mickey-mantle/types.ts';
import type { Snapshot } from '../../../../shared/table.ts';
import { t } from '../../../../shared/words/index.ts';
import { cardLabel } from '../../../words/cards.ts';

import type { Words } from '../../contract.ts';
import { ending, eventText } from './events.ts';
import { cardsNamed, explain } from './reasons.ts';
import { refusalText } from './refusals.ts';
import { labels, readOut, seatName } from './table.ts';

const MOST_CARDS_NAMED = 4;

function choicesText(legalMoves: readonly string[]): string {
  const cards = legalMoves.filter(isCard);
  const mayPass = legalMoves.includes('pass');
  return cards.length > MOST_CARDS_NAMED
    ? t('mickey-mantle.status.play-many', { count: cards.length, mayPass })
    : t('mickey-mantle.status.play', { cards: labels(cards, 'or'), mayPass });
}

function status({ view, phase, legalMoves }: Snapshot<MickeyMantle>): string {
  if (isBetweenDeals(view)) {
    const deal = view.match?.deal ?? 1;
    return t('mickey-mantle.status.between', { deal, waits: phase !== 'automatic' });
  }
  if (legalMoves.includes('skip'))
    return t('mickey-mantle.status.skip', { waits: phase === 'waiting' });
  if (legalMoves.length > 0) return choicesText(legalMoves);
  if (view.toAct === view.seat) return t('table.expert-plays');
  const name = seatName(view.toAct ?? 0, view);
  return t(phase === 'waiting' ? 'mickey-mantle.status.next' : 'mickey-mantle.status.playing', {
    name,
  });
}

function moveName(move: string): string {
  if (isCard(move)) return t('mickey-mantle.move.play', { card: cardLabel(move) });
  return t(`mickey-mantle.move.${move === 'pass' || move === 'next' ? move : 'skip'}`);
}

export const words: Words<MickeyMantle> = {
  status,
  proceed: () => t('common.continue'),
  event: eventText,
  refusal: refusalText,
  move: moveName,
  reason: explain,
  cardsNamed,
  ending,
  readOut,
  chances: ({ inMatch }) => t('mickey-mantle.chances', { inMatch }),
};
