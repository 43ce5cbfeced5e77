import { cardLabel, isCard } from '../../../../shared/cards.ts';
import type { Event, MickeyMantle, View } from '../../../../shared/games/mickey-mantle/types.ts';
import type { Snapshot } from '../../../../shared/table.ts';
import { t } from '../../../../shared/words/index.ts';
import type { Words } from '../../room.ts';
import { explain } from './reasons.ts';
import { refusalText } from './refusals.ts';
import { labels, readOut, seatName } from './table.ts';

const MOST_CARDS_NAMED = 4;

const who = (seat: number, view: View) => ({ you: seat === view.seat, name: seatName(seat, view) });

function status({ view, phase, legalMoves }: Snapshot<MickeyMantle>): string {
  if (legalMoves.includes('skip'))
    return t('mickey-mantle.status.skip', { waits: phase === 'waiting' });
  if (phase === 'deciding') {
    const cards = legalMoves.filter(isCard);
    return cards.length > MOST_CARDS_NAMED
      ? t('mickey-mantle.status.play-many', { count: cards.length })
      : t('mickey-mantle.status.play', { cards: labels(cards, 'or') });
  }
  if (view.toAct === view.seat) return t('table.expert-plays');
  const name = seatName(view.toAct ?? 0, view);
  return t(phase === 'waiting' ? 'mickey-mantle.status.next' : 'mickey-mantle.status.playing', {
    name,
  });
}

function event(happened: Event, view: View): string {
  const card = happened.type === 'played' ? cardLabel(happened.card) : '';
  return t(`mickey-mantle.event.${happened.type}`, { ...who(happened.seat, view), card });
}

export const words: Words<MickeyMantle> = {
  status,

  event,
  refusal: refusalText,
  move: (move) =>
    isCard(move)
      ? t('mickey-mantle.move.play', { card: cardLabel(move) })
      : t('mickey-mantle.move.skip'),
  reason: explain,
  ending: (view) => t('mickey-mantle.ending', who(view.winner ?? 0, view)),
  readOut,
  chances: () => t('mickey-mantle.chances'),
};
