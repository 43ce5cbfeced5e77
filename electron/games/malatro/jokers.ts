import type { Description, JokerId, OwnedJoker } from '../../../shared/games/malatro/pieces.ts';
import { editionOf, jokerOf, type InEdition } from './editions/index.ts';

export function newJoker(game: InEdition, id: JokerId): OwnedJoker {
  return { id, count: jokerOf(game, id).startingCount ?? 0 };
}

export function priceOf(game: InEdition, id: JokerId): number {
  return editionOf(game).shop.jokerPrices[jokerOf(game, id).rarity];
}

export function sellValueOf(game: InEdition, id: JokerId): number {
  return Math.max(1, Math.floor(priceOf(game, id) / 2));
}

export function describeJoker(game: InEdition, { id, count }: OwnedJoker): Description<JokerId> {
  const { name, art, text } = jokerOf(game, id);
  return { id, name, text: text(count), art };
}
