// Measures a Run's rules by playing it, so that an example need list only what a piece changes.
import { silencerFor } from '../../../../electron/games/malatro/in-force.ts';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { rankOf, suitOf } from '../../../../shared/cards.ts';
import { after } from '../tables.ts';
import { atBlind, beaten, choicesIn, offersIn, PARTS, withWares } from './runs.ts';

const RICH = 1000;

/** With no piece at all. */
export const USUAL = {
  cards: 52,
  target: 1000,
  bossTarget: 1000,
  plays: 4,
  discards: 3,
  hand: 8,
  faceDown: '',
  silenced: '',
  jokerSlots: 5,
  charmSlots: 2,
  playFee: 0,
  discardFee: 0,
  blindPay: 3,
  playPay: 1,
  discardPay: 0,
  jokerPay: 0,
  skipPay: 0,
  mostInterest: 5,
  wares: 3,
  levelPrice: 100,
  levelSteps: 1,
  reroll: 5,
  extraChoices: 0,
};

/** A whole suit by its letter, or else the ranks. */
function silencedIn(round) {
  const cards = round.deck.filter(silencerFor(round)).map(({ card }) => card);
  const [suits, ranks] = [suitOf, rankOf].map((part) => [...new Set(cards.map(part))]);
  return (suits.length === 1 ? suits : ranks).join(' ');
}

function ofRound(round) {
  const { target, hand, deck, playsLeft, discardsLeft, jokerSlots, run } = malatro.view(round);
  const feeFor = (move) => RICH - after({ ...round, discardsLeft: 1 }, move).money;
  return {
    cards: deck.length,
    target,
    bossTarget: run.blinds[2].target,
    plays: playsLeft,
    discards: discardsLeft,
    hand: hand.length,
    faceDown: hand.flatMap(({ face }, place) => (face ? [] : place + 1)).join(' '),
    silenced: silencedIn(round),
    jokerSlots,
    charmSlots: run.campaign.charmSlots,
    playFee: feeFor('play 0'),
    discardFee: feeFor('discard 0'),
  };
}

function ofPayout({ payout }) {
  const paid = (...sources) =>
    payout.lines.find(({ source }) => sources.includes(source))?.amount ?? 0;
  return {
    blindPay: paid('small', 'big', 'boss'),
    playPay: paid('plays'),
    discardPay: paid('discards'),
    jokerPay: paid('joker'),
    mostInterest: paid('interest'),
  };
}

function ofShop(shop) {
  const stocked = withWares(shop, 'level:flush pack:lessons');
  return {
    wares: offersIn(shop).filter(({ kind }) => kind !== 'pack' && kind !== 'permit').length,
    levelPrice: shop.money - after(stocked, 'buy 0').money,
    levelSteps: after(stocked, 'buy 0').levels.flush - shop.levels.flush,
    reroll: shop.money - after(shop, 'reroll').money,
    extraChoices: choicesIn(after(stocked, 'buy 1')).length - PARTS.packs.get('lessons').choices,
  };
}

/** Takes a position before a blind through its round, its payout and its shop. */
export function measured(blind) {
  const rich = { ...blind, money: RICH };
  const round = after(rich, 'begin');
  // One play and one discard are left over.
  const payout = beaten({ ...round, playsLeft: 2, discardsLeft: 1 });
  const campaign = { ...rich.campaign, rewards: ['sale-day'] };
  return {
    ...ofRound(round),
    ...ofPayout(payout),
    ...ofShop(after(payout, 'collect')),
    skipPay: after({ ...rich, roundsWon: 0, campaign }, 'skip').money - RICH,
  };
}

export const changesTo = (usual, measures) =>
  Object.fromEntries(Object.entries(measures).filter(([name, value]) => value !== usual[name]));

/** What is not as usual in a Run that is set up so. */
export const changesBy = (setUp) => changesTo(USUAL, measured(atBlind(setUp)));

export const bothTargets = (target) => ({ target, bossTarget: target });
