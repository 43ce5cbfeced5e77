import { phrase } from '../../../../../shared/words/messages.ts';
import {
  bringsJoker,
  doublesMoney,
  finishesAny,
  paysOut,
  raisesAll,
  raisesFavourite,
} from '../../pieces/effect.ts';
import { bossTargets, eachRound, onEveryPlay, takes, targets, term } from '../../pieces/rule.ts';
import { finish, forNext, opens, pack, permit, reward, stake } from '../../pieces/terms.ts';

export const FINISHES = {
  weightless: finish('weightless', 5, 'game-icons:air-balloon', {
    ...term('jokerSlots', 1),
    text: phrase('power.takes-no-slot'),
  }),
  echoing: finish('echoing', 5, 'game-icons:echo-ripples', {
    text: phrase('power.echoes'),
    echoes: true,
  }),
  minted: finish('minted', 2, 'game-icons:coins', term('reward', 2)),
  lacquered: finish('lacquered', 3, 'game-icons:paint-brush', onEveryPlay({ times: 1.25 })),
};

export const PACKS = {
  troupe: pack('troupe', 6, 'game-icons:present', 'joker', 2),
  trinkets: pack('trinkets', 4, 'game-icons:open-treasure-chest', 'charm', 3),
  lessons: pack('lessons', 4, 'game-icons:book-pile', 'level', 4),
  cards: pack('cards', 3, 'game-icons:card-draw', 'card', 4),
};

export const PERMITS = [
  permit('extra-chair', 18, 'game-icons:wooden-chair', term('jokerSlots', 1)),
  permit('overtime', 10, 'game-icons:alarm-clock', eachRound({ plays: 1 })),
  permit('wastebasket', 8, 'game-icons:trash-can', eachRound({ discards: 1 })),
  permit('wide-sleeves', 10, 'game-icons:kimono', eachRound({ handSize: 1 })),
  permit('satchel', 4, 'game-icons:backpack', term('charmSlots', 1)),
  permit('trade-card', 10, 'game-icons:id-card', term('discount', 25)),
  permit('vault', 8, 'game-icons:bank', term('interest', 5)),
  permit('haggling', 6, 'game-icons:shaking-hands', term('rerollDiscount', 2)),
  permit('market-stall', 8, 'game-icons:shop', term('shelves', 1)),
  permit('wholesale', 5, 'game-icons:wooden-crate', term('packChoices', 1)),
  permit('retainer', 10, 'game-icons:contract', term('reward', 2)),
  permit('piecework', 9, 'game-icons:sewing-needle', term('playPay', 1)),
  permit('salvage', 6, 'game-icons:recycle', term('discardPay', 1)),
  permit('varnish', 6, 'game-icons:paint-bucket', term('finishChances', 2)),
  permit('library-card', 14, 'game-icons:bookmarklet', term('levelSteps', 1)),
  permit('passport', 4, 'game-icons:passport', term('skipPay', 6)),
  permit('treaty', 8, 'game-icons:peace-dove', bossTargets(-20)),
];

export const REWARDS = [
  reward('purse', 'game-icons:shiny-purse', paysOut(14)),
  reward('nest-egg', 'game-icons:nest-eggs', doublesMoney(25)),
  reward('tuition', 'game-icons:graduate-cap', raisesFavourite(3)),
  reward('grand-tour', 'game-icons:globe', raisesAll(1)),
  reward('guest-star', 'game-icons:round-star', bringsJoker('rare')),
  reward('makeover', 'game-icons:lipstick', finishesAny),
  reward('audition', 'game-icons:theater-curtains', opens(PACKS.troupe)),
  reward('lucky-dip', 'game-icons:perspective-dice-six-faces-random', opens(PACKS.trinkets)),
  reward('head-start', 'game-icons:checkered-flag', forNext('round', targets(-40))),
  reward('long-reach', 'game-icons:grab', forNext('round', takes({ handSize: 3 }))),
  reward('second-wind', 'game-icons:wind-slap', forNext('round', takes({ plays: 3 }))),
  reward('sale-day', 'game-icons:ticket', forNext('shop', term('discount', 50))),
];

export const STAKES = [
  stake(1, 'game-icons:token', { text: phrase('power.no-hardship') }),
  stake(2, 'game-icons:receive-money', term('reward', -1)),
  stake(3, 'game-icons:archery-target', targets(15)),
  stake(4, 'game-icons:card-discard', eachRound({ discards: -1 })),
  stake(5, 'game-icons:money-stack', term('discount', -20)),
  stake(6, 'game-icons:crowned-skull', bossTargets(20)),
];
