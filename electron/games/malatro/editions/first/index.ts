// Released, so nothing in this folder may change what a deal or a move leads to.
import { byId, type Edition } from '../edition.ts';
import { BOSSES } from './bosses.ts';
import { CARD_JOKERS } from './card-jokers.ts';
import { CLASSIC_JOKERS, CLASSIC_TARGETS } from './classic-jokers.ts';
import { DECK_CHANGES, ENHANCEMENTS } from './deck-changes.ts';
import { GROWING_JOKERS } from './growing-jokers.ts';
import { PLAY_JOKERS } from './play-jokers.ts';
import { RUN_JOKERS } from './run-jokers.ts';

export const FIRST_EDITION: Edition = {
  jokers: byId([
    ...CLASSIC_JOKERS,
    ...CARD_JOKERS,
    ...PLAY_JOKERS,
    ...GROWING_JOKERS,
    ...RUN_JOKERS,
  ]),
  bosses: byId(BOSSES),
  deckChanges: byId(DECK_CHANGES),
  enhancements: ENHANCEMENTS,
  combinations: {
    'high-card': { base: [5, 1], perLevel: [10, 1], art: 'game-icons:up-card' },
    pair: { base: [10, 2], perLevel: [15, 1], art: 'game-icons:two-coins' },
    'two-pair': { base: [20, 2], perLevel: [20, 1], art: 'game-icons:butterfly' },
    'three-of-a-kind': { base: [30, 3], perLevel: [20, 2], art: 'game-icons:triquetra' },
    straight: { base: [30, 4], perLevel: [30, 3], art: 'game-icons:stairs' },
    flush: { base: [35, 4], perLevel: [15, 2], art: 'game-icons:waterfall' },
    'full-house': { base: [40, 4], perLevel: [25, 2], art: 'game-icons:castle' },
    'four-of-a-kind': { base: [60, 7], perLevel: [30, 3], art: 'game-icons:windmill' },
    'straight-flush': { base: [100, 8], perLevel: [40, 4], art: 'game-icons:poker-hand' },
  },
  allowances: {
    classic: { plays: 3, discards: 3, handSize: 8, jokerSlots: 2, money: 0 },
    run: { plays: 4, discards: 3, handSize: 8, jokerSlots: 5, money: 4 },
  },
  classic: { jokers: CLASSIC_JOKERS.map(({ id }) => id), targets: CLASSIC_TARGETS },
  baseTargets: [300, 800, 2500, 7000, 18_000, 45_000, 120_000, 350_000],
  blinds: [
    { kind: 'small', factor: 1, reward: 3 },
    { kind: 'big', factor: 1.5, reward: 4 },
    { kind: 'boss', factor: 2, reward: 5 },
  ],
  interest: { savingsPerDollar: 5, most: 5 },
  shop: {
    shelves: { jokers: 3, levels: 2, changes: 2 },
    rarityOdds: { common: 8, uncommon: 4, rare: 1 },
    jokerPrices: { common: 4, uncommon: 6, rare: 9 },
    levelPrice: 3,
    firstReroll: 5,
    cardsToPickFrom: 5,
    smallDeck: 35,
  },
};
