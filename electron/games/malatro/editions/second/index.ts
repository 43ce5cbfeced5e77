import { byId, type Edition } from '../edition.ts';
import { FIRST_EDITION } from '../first/index.ts';
import { BARGAIN_JOKERS } from './bargain-jokers.ts';
import { BOSSES } from './bosses.ts';
import { CHARMS } from './charms.ts';
import { DECKS } from './decks.ts';
import { GROWING_JOKERS } from './growing-jokers.ts';
import { OTHER_JOKERS, REVISED_JOKERS } from './other-jokers.ts';
import { FINISHES, PACKS, PERMITS, REWARDS, STAKES } from './terms.ts';
import { TRADE_JOKERS } from './trade-jokers.ts';

export const SECOND_PARTS: NonNullable<Edition['parts']> = {
  finishes: byId(Object.values(FINISHES)),
  charms: byId(CHARMS),
  packs: byId(Object.values(PACKS)),
  permits: byId(PERMITS),
  rewards: byId(REWARDS),
  decks: byId(DECKS),
  stakes: STAKES,
  charmSlots: 2,
  counters: [
    { wares: 3, packs: 2 },
    { wares: 4, packs: 1 },
  ],
  wareOdds: { joker: 1, level: 1, charm: 1 },
  finishOdds: 20,
  finishShares: { weightless: 1, echoing: 1, minted: 2, lacquered: 3 },
  plainCharmOdds: 3,
  secrets: ['five-of-a-kind', 'suited-house', 'suited-five'],
  endless: { growth: 2, quickening: 1.25, highestTarget: 1e15 },
};

export const SECOND_EDITION: Edition = {
  ...FIRST_EDITION,
  jokers: byId([
    ...FIRST_EDITION.jokers.values(),
    ...REVISED_JOKERS,
    ...BARGAIN_JOKERS,
    ...GROWING_JOKERS,
    ...TRADE_JOKERS,
    ...OTHER_JOKERS,
  ]),
  bosses: byId([...FIRST_EDITION.bosses.values(), ...BOSSES]),
  deckChanges: new Map(),
  combinations: {
    ...FIRST_EDITION.combinations,
    'five-of-a-kind': { base: [110, 10], perLevel: [35, 4], art: 'game-icons:sea-star' },
    'suited-house': { base: [130, 11], perLevel: [40, 4], art: 'game-icons:indian-palace' },
    'suited-five': { base: [150, 14], perLevel: [50, 5], art: 'game-icons:pentacle' },
  },
  scoresBest: true,
  highestScore: 1e13,
  baseTargets: [480, 2600, 11_600, 34_000, 76_000, 140_000, 232_000, 352_000],
  blinds: [
    { kind: 'small', factor: 1, reward: 3 },
    { kind: 'big', factor: 1.25, reward: 4 },
    { kind: 'boss', factor: 1.5, reward: 5 },
  ],
  shop: {
    ...FIRST_EDITION.shop,
    rarityOdds: { common: 6, uncommon: 4, rare: 2 },
    levelPrice: 4,
    cardsToPickFrom: 7,
    smallDeck: 25,
  },
  parts: SECOND_PARTS,
};
