// The second edition's positions, with the third's pieces.
import { EDITIONS } from '../../../../electron/games/malatro/editions/index.ts';
import { THIRD_EDITION } from '../../../../electron/games/malatro/editions/third/index.ts';
import * as second from '../second/runs.ts';

export const { parts: PARTS } = THIRD_EDITION;

const { edition: SECOND } = second.atBlind();
const { parts, ...roundFigures } = EDITIONS.get(SECOND);
const edition = SECOND + 1;
EDITIONS.set(edition, {
  ...roundFigures,
  jokers: THIRD_EDITION.jokers,
  shop: { ...roundFigures.shop, jokerPrices: { ...roundFigures.shop.jokerPrices, legendary: 20 } },
  parts: { ...PARTS, counters: parts.counters },
});

export const atBlind = (setUp) => second.atBlind({ edition, ...setUp });
export const inRound = (hand, setUp) => second.inRound(hand, { edition, ...setUp });
export const inShop = (setUp) => second.inShop({ edition, ...setUp });
export const scored = (cards, setUp) => second.scored(cards, { edition, ...setUp });
