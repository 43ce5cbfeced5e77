import type { Event, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import { cardLabel } from '../../../words/cards.ts';
import { isYou } from '../../../words/seats.ts';
import { seatName, who } from './table.ts';

function matchEnding(winners: readonly number[], view: View): string {
  const others = winners.filter((seat) => !isYou(seat, view));
  const names = listed(others.map((seat) => seatName(seat, view)));
  const count = others.length;
  return count < winners.length
    ? t('mickey-mantle.match-yours', { count, names })
    : t('mickey-mantle.match-theirs', { count, names });
}

export function ending(view: View): string {
  return view.match
    ? matchEnding(view.match.winners, view)
    : t('mickey-mantle.ending', who(view.winner ?? 0, view));
}

export function eventText(event: Event, view: View): string {
  if (event.type === 'match-ended') return matchEnding(event.winners, view);
  const player = who(event.seat, view);
  switch (event.type) {
    case 'played':
      return t('mickey-mantle.event.played', { ...player, card: cardLabel(event.card) });
    case 'passed':
      return t('mickey-mantle.event.passed', { ...player, left: event.passesLeft });
    case 'dealt':
    case 'deal-ended':
      return t(`mickey-mantle.event.${event.type}`, { ...player, deal: event.deal });
    default:
      return t(`mickey-mantle.event.${event.type}`, player);
  }
}
