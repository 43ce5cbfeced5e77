import { byId, type Edition } from '../edition.ts';
import { SECOND_EDITION, SECOND_PARTS } from '../second/index.ts';
import { CHALLENGES } from './challenges.ts';
import { SUMMONS } from './legends.ts';
import { revised } from './revised.ts';
import { JOKERS_IN_SETS, SETS } from './sets.ts';
import { DECKS, STAKES } from './terms.ts';

export const THIRD_EDITION: Edition = {
  ...SECOND_EDITION,
  jokers: byId([...[...SECOND_EDITION.jokers.values()].map(revised), ...JOKERS_IN_SETS]),
  allowances: { ...SECOND_EDITION.allowances, run: { ...SECOND_EDITION.allowances.run, plays: 6 } },
  baseTargets: [720, 2500, 8700, 30_000, 86_000, 215_000, 540_000, 1_120_000],
  blinds: [
    { kind: 'small', factor: 1, reward: 2 },
    { kind: 'big', factor: 1.15, reward: 3 },
    { kind: 'boss', factor: 1.3, reward: 4 },
  ],
  interest: { savingsPerDollar: 5, most: 3 },
  shop: {
    ...SECOND_EDITION.shop,
    jokerPrices: { common: 5, uncommon: 7, rare: 10, legendary: 20 },
    levelPrice: 5,
    firstReroll: 7,
  },
  parts: {
    ...SECOND_PARTS,
    charms: byId([...SECOND_PARTS.charms.values(), SUMMONS]),
    decks: byId([...SECOND_PARTS.decks.values(), ...DECKS]),
    stakes: STAKES,
    sets: byId(SETS),
    challenges: byId(CHALLENGES),
    remembers: true,
  },
};
