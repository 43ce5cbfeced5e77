import type { Blind, Offer } from '../../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../../shared/games/malatro/types.ts';
import { t } from '../../../../shared/words/index.ts';
import { paragraph } from '../../../words/common.ts';
import { sorted } from '../sorting.ts';
import { dollars, faceList, handCardText } from './names.ts';

function readHand(view: View): string {
  if (view.hand.length === 0) return t('malatro.read.no-hand');
  const cards = sorted(view.hand, 'rank').map((card) => handCardText(card, view));
  return t('malatro.read.hand', { count: cards.length, cards: cards.join('; ') });
}

function blindText({ ante, name, boss }: Blind, next: boolean): string {
  return t('malatro.read.blind', {
    next,
    ante,
    blind: name,
    hasRule: boss !== null,
    rule: boss?.text ?? '',
  });
}

function offerText(offer: Offer): string {
  const values = { price: dollars(offer.price), name: offer.name, text: offer.text };
  if (offer.kind !== 'change') return t('malatro.read.offer', values);
  return t('malatro.read.change', { ...values, cards: faceList(offer.cards) });
}

function readTable({ run, phase, jokers, jokerChoices, pileCount }: View): string {
  return paragraph(
    run && blindText(run.blind, phase === 'shop'),
    t('malatro.read.jokers', { count: jokers.length }),
    ...jokers.map(({ name, text, disabled }) => t('malatro.read.joker', { name, text, disabled })),
    ...jokerChoices
      .filter((choice) => !jokers.some(({ id }) => id === choice.id))
      .map(({ name, text }) => t('malatro.read.choice', { name, text })),
    ...(run?.shop?.offers ?? []).filter(({ sold }) => !sold).map(offerText),
    t('malatro.read.deck', { count: pileCount }),
  );
}

function readScore({ phase, total, target, run, money, playsLeft, discardsLeft }: View): string {
  return paragraph(
    t(phase === 'shop' ? 'malatro.read.next-target' : 'malatro.read.score', { total, target }),
    t('malatro.read.left', { plays: playsLeft, discards: discardsLeft }),
    run && t('malatro.read.run', { money: dollars(money), ante: run.blind.ante, antes: run.antes }),
  );
}

export const readOut = { hand: readHand, table: readTable, score: readScore };
