import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { View } from '../../../../shared/games/malatro/types.ts';
import { t } from '../../../../shared/words/index.ts';
import { sorted } from '../sorting.ts';
import { dollars } from './figures.ts';
import { cardList, faceList, offerName } from './names.ts';

function purchaseName(place: number, picks: readonly number[], { run }: View): string {
  const offer = run?.shop?.offers[place];
  if (offer?.kind !== 'change') return t('malatro.move.buy', { item: offer?.name ?? '' });
  const picked = offer.cards.filter((_, index) => picks.includes(index));
  return t('malatro.move.buy-for', { item: offer.name, cards: faceList(picked) });
}

function useName(slot: number, picks: readonly number[], { run, phase, hand }: View): string {
  const charm = run?.campaign?.charms[slot]?.name ?? '';
  if (picks.length === 0) return t('malatro.move.use', { charm });
  const reach = phase === 'round' ? hand : (run?.campaign?.cards ?? []).map((face) => ({ face }));
  const cards = cardList(reach.filter((_, place) => picks.includes(place)));
  return t('malatro.move.use-on', { charm, cards });
}

export function moveName(text: string, view: View): string {
  const move = parseMove(text);
  const jokerAt = (slot: number) => view.jokers[slot]?.name ?? '';
  const campaign = view.run?.campaign;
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
    case 'use':
      return useName(move.slot, move.picks, view);
    case 'pawn':
      return t('malatro.move.sell', { joker: campaign?.charms[move.slot]?.name ?? '' });
    case 'pick': {
      const choice = campaign?.pack?.choices[move.choice];
      return t('malatro.move.add', { joker: choice ? offerName(choice) : '' });
    }
    case 'pass':
      return t('malatro.pack.pass');
    case 'skip':
      return t('malatro.move.skip', { reward: view.run?.blind.skip?.reward.name ?? '' });
    case 'collect':
      return t('malatro.cash.collect', { total: dollars(view.run?.payout?.total ?? 0) });
    case 'endless':
      return t('malatro.move.endless');
    default:
      if (view.phase === 'blind') return t('malatro.blinds.play');
      return t(view.phase === 'shop' ? 'malatro.move.leave' : 'malatro.move.begin');
  }
}
