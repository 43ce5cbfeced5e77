import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { View } from '../../../../shared/games/malatro/types.ts';
import { t } from '../../../../shared/words/index.ts';
import { sorted } from '../sorting.ts';
import { cardList, faceList } from './names.ts';

function purchaseName(place: number, picks: readonly number[], { run }: View): string {
  const offer = run?.shop?.offers[place];
  if (offer?.kind !== 'change') return t('malatro.move.buy', { item: offer?.name ?? '' });
  const picked = offer.cards.filter((_, index) => picks.includes(index));
  return t('malatro.move.buy-for', { item: offer.name, cards: faceList(picked) });
}

export function moveName(text: string, view: View): string {
  const move = parseMove(text);
  const jokerAt = (slot: number) => view.jokers[slot]?.name ?? '';
  switch (move?.verb) {
    case 'play':
    case 'discard': {
      const cards = view.hand.filter((_, place) => move.places.includes(place));
      return t(`malatro.move.${move.verb}`, { cards: cardList(sorted(cards, 'rank')) });
    }
    case 'add':
      return t('malatro.move.add', {
        joker: view.jokerChoices.find(({ id }) => id === move.joker)?.name ?? '',
      });
    case 'remove':
    case 'sell':
      return t(`malatro.move.${move.verb}`, { joker: jokerAt(move.slot) });
    case 'move':
      return t('malatro.move.move', { joker: jokerAt(move.from), place: move.to + 1 });
    case 'buy':
      return purchaseName(move.offer, move.picks, view);
    case 'reroll':
      return t('malatro.move.reroll');
    default:
      return t(view.phase === 'shop' ? 'malatro.move.leave' : 'malatro.move.begin');
  }
}
