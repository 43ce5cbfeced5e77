// Sets up positions for the tests. A card is written "KH", or "KH:wild" with an enhancement.
import { expect } from 'vitest';
import { FIRST_EDITION } from '../../../electron/games/malatro/editions/first/index.ts';
import { highToLow, plainFace } from '../../../electron/games/malatro/faces.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { newJoker } from '../../../electron/games/malatro/jokers.ts';
import { DECK } from '../../../shared/cards.ts';

export const JOKERS = [...FIRST_EDITION.jokers.values()];
export const BOSSES = [...FIRST_EDITION.bosses.values()];
export const DECK_CHANGES = [...FIRST_EDITION.deckChanges.values()];
export const STARTING_DECK = DECK.map(plainFace).sort(highToLow);

export const words = (text) => text.split(' ').filter(Boolean);

export const facesOf = (text) =>
  words(text).map((word) => {
    const [card, enhancement = null] = word.split(':');
    return { card, enhancement };
  });

export const named = (faces) =>
  faces.map(({ card, enhancement }) => (enhancement ? `${card}:${enhancement}` : card)).join(' ');

/** The whole deck with these cards on top. */
export const stacked = (top) => [
  ...words(top),
  ...DECK.filter((card) => !words(top).includes(card)),
];

export function after(state, ...moves) {
  return moves.reduce((current, move) => {
    const outcome = malatro.play(current, move);
    expect(outcome.refusal, move).toBeUndefined();
    return outcome.state;
  }, state);
}

export const refusalOf = (state, move) => malatro.play(state, move).refusal;

export const eventOf = (state, move, type) =>
  malatro.play(state, move).events.find((event) => event.type === type);

/** A Classic round, dealt from a deck with `top` on top. */
export function classic(top, options = {}, jokers = []) {
  const state = malatro.start({ mode: 'classic', ...options }, 1, stacked(top));
  return after(state, ...jokers.map((id) => `add ${id}`), 'begin');
}

/** The first round of a Run, out of reach of its target, holding just `hand`. */
export function holding(hand, jokers = [], changes = {}) {
  const faces = facesOf(hand);
  const state = malatro.start({ mode: 'run', target: 1e12 }, 1);
  const pile = state.deck.filter(({ card }) => !faces.some((face) => face.card === card));
  return {
    ...state,
    hand: faces.map((face, id) => ({ id, face, faceDown: false })),
    handSize: Math.max(state.handSize, faces.length),
    drawn: faces.length,
    pile,
    deck: [...faces, ...pile].sort(highToLow),
    jokers: jokers.map((id) => newJoker(state, id)),
    ...changes,
  };
}

/** Plays the cards before the bar in "AS AH | KD", keeping the rest. */
export function scored(cards, jokers = [], changes = {}) {
  const [played, held = ''] = cards.split('|');
  const state = holding(`${played} ${held}`, jokers, changes);
  return eventOf(state, `play ${[...words(played).keys()].join(' ')}`, 'scored');
}

/** "32 x 2" */
export const figures = ({ chips, mult }) => `${chips} x ${Number(mult.toPrecision(12))}`;

/** A Run's first shop, reached with one play. */
export function shop(jokers = [], changes = {}) {
  const state = after(holding('2C 3D', [], { fixedTarget: 1 }), 'play 0');
  return {
    ...state,
    fixedTarget: null,
    money: 50,
    jokers: jokers.map((id) => newJoker(state, id)),
    ...changes,
  };
}

export function selling(wares, jokers = [], changes = {}) {
  return shop(jokers, { shop: { wares, sold: [], rerolls: 0 }, ...changes });
}

/** The first ante's boss blind, just dealt. */
export function facing(boss, jokers = []) {
  return after(shop(jokers, { roundsWon: 2, bosses: [boss] }), 'begin');
}

/** Every position of a game that one level plays to the end. */
export function playedBy(level, options, seed) {
  const states = [malatro.start(options, seed)];
  for (let state = states[0]; malatro.toAct(state) !== null; states.push(state)) {
    state = after(state, malatro.chooseMove(malatro.view(state), level, states.length));
  }
  return states;
}
