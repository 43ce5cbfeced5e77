import type {
  Description,
  FinishId,
  JokerId,
  OwnedJoker,
} from '../../../shared/games/malatro/pieces.ts';
import { described } from './described.ts';
import { editionOf, finishOf, jokerOf, type InEdition } from './editions/index.ts';
import { isGranted } from './in-force.ts';
import type { Row } from './scoring/lineup.ts';

export function newJoker(game: InEdition, id: JokerId, finish?: FinishId): OwnedJoker {
  return { id, count: jokerOf(game, id).startingCount ?? 0, ...(finish && { finish }) };
}

type Finished = Pick<OwnedJoker, 'id' | 'finish'>;

export function priceOf(game: InEdition, { id, finish }: Finished): number {
  const surcharge = finish ? finishOf(game, finish).surcharge : 0;
  return (editionOf(game).shop.jokerPrices[jokerOf(game, id).rarity] ?? 0) + surcharge;
}

export const sellValueAt = (price: number): number => Math.max(1, Math.floor(price / 2));

export const sellValueOf = (row: Row, joker: Finished): number =>
  isGranted(row, 'full-price') ? priceOf(row, joker) : sellValueAt(priceOf(row, joker));

export function finishingOf(game: InEdition, { finish }: Finished) {
  return finish ? described(finishOf(game, finish)) : null;
}

export function describeJoker(game: InEdition, { id, count }: OwnedJoker): Description<JokerId> {
  const { name, art, text } = jokerOf(game, id);
  return { id, name, text: text(count), art };
}
