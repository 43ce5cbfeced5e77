import type { Blind, Description, Offer } from '../../../../shared/games/malatro/pieces.ts';
import {
  isBetweenRounds,
  type RunView,
  type View,
} from '../../../../shared/games/malatro/types.ts';
import { t } from '../../../../shared/words/index.ts';
import { paragraph, sentence } from '../../../words/common.ts';
import { sorted } from '../sorting.ts';
import { dollars } from './figures.ts';
import { jokerNotes } from './jokers.ts';
import { anteName, faceList, handCardText, nextAnteText, offerName } from './names.ts';

const named = ({ name, text }: Description) => ({ name, text });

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

function saleText(offer: Offer): string {
  const values = { price: dollars(offer.price), name: offer.name, text: offer.text };
  if (offer.kind === 'joker') {
    return paragraph(t('malatro.read.offer', values), ...jokerNotes(offer).map(sentence));
  }
  if (offer.kind !== 'change') return t('malatro.read.offer', values);
  return t('malatro.read.change', { ...values, cards: faceList(offer.cards) });
}

/** The choice that is open between rounds, the charms and what is in force. */
function readCampaign(run: RunView, phase: View['phase']): string {
  const { campaign, blind, blinds } = run;
  const ahead = isBetweenRounds(phase) && nextAnteText(run);
  if (!campaign) return '';
  const { pack, charms, cards, terms } = campaign;
  const boss = blinds.at(-1)?.boss;
  return paragraph(
    phase === 'blind' && blind.skip && t('malatro.read.skip', named(blind.skip.reward)),
    !blind.boss && boss && t('malatro.read.boss', named(boss)),
    ahead && sentence(ahead),
    ...(pack?.choices ?? []).map((choice) =>
      t('malatro.read.choice', { name: offerName(choice), text: choice.text }),
    ),
    ...charms.map((charm) => t('malatro.read.charm', named(charm))),
    phase === 'shop' && sentence(t('malatro.shop.laid-out', { cards: faceList(cards) })),
    ...terms.map((term) => t('malatro.read.term', named(term))),
  );
}

function readTable({ run, phase, jokers, jokerChoices, pileCount }: View): string {
  return paragraph(
    run && phase !== 'payout' && blindText(run.blind, isBetweenRounds(phase)),
    t('malatro.read.jokers', { count: jokers.length }),
    ...jokers.flatMap((joker) => [
      t('malatro.read.joker', { ...named(joker), disabled: joker.disabled }),
      ...jokerNotes(joker).map(sentence),
    ]),
    ...jokerChoices
      .filter((choice) => !jokers.some(({ id }) => id === choice.id))
      .map(({ name, text }) => t('malatro.read.choice', { name, text })),
    ...(run?.shop?.offers ?? []).filter(({ sold }) => !sold).map(saleText),
    run && readCampaign(run, phase),
    t('malatro.read.deck', { count: pileCount }),
  );
}

function readScore({ phase, total, target, run, money, playsLeft, discardsLeft }: View): string {
  const isAhead = isBetweenRounds(phase) && phase !== 'payout';
  return paragraph(
    t(isAhead ? 'malatro.read.next-target' : 'malatro.read.score', {
      total,
      target,
    }),
    t('malatro.read.left', { plays: playsLeft, discards: discardsLeft }),
    run && t('malatro.read.run', { money: dollars(money), ante: anteName(run) }),
  );
}

export const readOut = { hand: readHand, table: readTable, score: readScore };
