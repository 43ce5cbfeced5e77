// Sets up positions of the second edition. A joker is written "twins", or "twins:echoing".
import { FIRST_EDITION } from '../../../../electron/games/malatro/editions/first/index.ts';
import { EDITIONS } from '../../../../electron/games/malatro/editions/index.ts';
import { SECOND_EDITION } from '../../../../electron/games/malatro/editions/second/index.ts';
import { highToLow } from '../../../../electron/games/malatro/faces.ts';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { newJoker } from '../../../../electron/games/malatro/jokers.ts';
import { after, eventOf, facesOf, words } from '../tables.ts';

export const { parts: PARTS } = SECOND_EDITION;

/**
 * The second edition's pieces over round figures, so that an example is easy to work out and stays
 * true when targets and prices are tuned.
 */
const ROUND_FIGURES = 200;
EDITIONS.set(ROUND_FIGURES, {
  ...SECOND_EDITION,
  allowances: FIRST_EDITION.allowances,
  combinations: { ...SECOND_EDITION.combinations, ...FIRST_EDITION.combinations },
  interest: FIRST_EDITION.interest,
  baseTargets: SECOND_EDITION.baseTargets.map(() => 1000),
  blinds: FIRST_EDITION.blinds.map((blind) => ({ ...blind, factor: 1 })),
  shop: { ...FIRST_EDITION.shop, levelPrice: 100, cardsToPickFrom: 7, smallDeck: 25 },
  parts: { ...PARTS, charmSlots: 2, counters: [{ wares: 3, packs: 2 }] },
});

const OUT_OF_REACH = 1e12;

export const idsOf = (things) => [...things.values()].map(({ id }) => id);

/** The pieces that the first edition lacks, or has in another form. */
export const newIn = (kind) =>
  [...SECOND_EDITION[kind].values()].filter((one) => FIRST_EDITION[kind].get(one.id) !== one);

/** Those of the pieces that no row of the tables is about. */
export function lackingExamples(pieces, ...tables) {
  const worked = tables.flat().map(([id]) => `${id}`);
  return idsOf(pieces).filter((id) => !worked.includes(id));
}

/** Before the first blind or, given a `boss`, before that. What it does not know goes into the state. */
export function atBlind(setUp = {}) {
  const { edition = ROUND_FIGURES, seed = 1, deck, stake, target, boss, reward, ...held } = setUp;
  const { jokers = '', charms = '', permits = '', lasting = '', plays = {}, ...others } = held;
  const { levels, cards, sets, ...changes } = others;
  const state = malatro.start({ mode: 'run', edition, deck, stake, target, sets }, seed);
  const kit = { charms: words(charms), permits: words(permits), lasting: words(lasting), plays };
  return {
    ...state,
    jokers: words(jokers).map((word) => newJoker(state, ...word.split(':'))),
    levels: { ...state.levels, ...levels },
    kit: { ...state.kit, ...kit },
    bosses: state.bosses.map(() => boss ?? 'cynic'),
    ...(boss && { roundsWon: 2 }),
    ...(reward && { campaign: { ...state.campaign, rewards: [reward] } }),
    ...(cards && { deck: cards, pile: cards }),
    ...changes,
  };
}

/** The same round with these cards in hand, in the places of their like in the deck. */
function withHand(state, hand) {
  const faces = facesOf(hand);
  const pile = state.deck.filter(({ card }) => !faces.some((face) => face.card === card));
  const cards = faces.map((face, id) => ({ id, face, faceDown: false }));
  return { ...state, hand: cards, pile, deck: [...faces, ...pile].sort(highToLow) };
}

export function inRound(hand, { playsLeft, discardsLeft, ...setUp } = {}) {
  const state = withHand(after(atBlind({ target: OUT_OF_REACH, ...setUp }), 'begin'), hand);
  return {
    ...state,
    playsLeft: playsLeft ?? state.playsLeft,
    discardsLeft: discardsLeft ?? state.discardsLeft,
  };
}

/** Plays the cards before the bar in "AS AH | KD", keeping the rest. */
export function scored(cards, setUp) {
  const [played, held = ''] = cards.split('|');
  const move = `play ${[...words(played).keys()].join(' ')}`;
  return eventOf(inRound(`${played} ${held}`, setUp), move, 'scored');
}

/** Beats the round with one card, whatever its target. */
export const beaten = (state) => after({ ...state, total: malatro.view(state).target }, 'play 0');

/** "joker:twins", "pack:cards" */
const waresOf = (text) =>
  words(text).map((word) => {
    const [kind, id, finish] = word.split(':');
    return { kind, id, ...(finish && { finish }) };
  });

export const withWares = (state, wares) => ({
  ...state,
  shop: { ...state.shop, wares: waresOf(wares) },
});

/** The first shop, with nothing changed by the round before it. */
export function inShop({ wares, laidOut, ...setUp } = {}) {
  const before = atBlind({ money: 500, ...setUp });
  const state = after({ ...before, phase: 'payout', roundsWon: 1, pile: [] }, 'collect');
  const shop = { ...state.shop, ...(laidOut && { cards: facesOf(laidOut) }) };
  return wares ? withWares({ ...state, shop }, wares) : { ...state, shop };
}

export const offersIn = (state) => malatro.view(state).run.shop.offers;
export const choicesIn = (state) => malatro.view(state).run.campaign.pack.choices;
