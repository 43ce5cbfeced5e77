import { byId, type Edition } from '../edition.ts';
import { SECOND_EDITION, SECOND_PARTS } from '../second/index.ts';
import { CHALLENGES } from './challenges.ts';
import { SUMMONS } from './legends.ts';
import { JOKERS_IN_SETS, SETS } from './sets.ts';
import { DECKS, STAKES } from './terms.ts';

export const THIRD_EDITION: Edition = {
  ...SECOND_EDITION,
  jokers: byId([...SECOND_EDITION.jokers.values(), ...JOKERS_IN_SETS]),
  baseTargets: [500, 1750, 6000, 18_000, 42_000, 85_000, 150_000, 240_000],
  shop: {
    ...SECOND_EDITION.shop,
    jokerPrices: { common: 5, uncommon: 7, rare: 10, legendary: 20 },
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
