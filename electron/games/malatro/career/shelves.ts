import {
  SHELVES,
  type MetPiece,
  type Shelf,
  type ShelfKind,
} from '../../../../shared/games/malatro/career.ts';
import type { Description } from '../../../../shared/games/malatro/pieces.ts';
import { described } from '../described.ts';
import { editionOf, partsOf, type InEdition } from '../editions/index.ts';
import type { PastRun } from './runs.ts';
import type { StoredRun } from './stored-run.ts';

type Piece = Omit<MetPiece, 'uses' | 'wins'>;

function piecesOf(game: InEdition): Record<ShelfKind, Piece[]> {
  const { jokers, bosses } = editionOf(game);
  const { finishes, charms, packs, permits, rewards } = partsOf(game);
  const plain = (pieces: ReadonlyMap<string, Description>) =>
    [...pieces.values()].map((piece) => ({ ...described(piece), breed: null }));
  return {
    joker: [...jokers.values()].map(({ id, name, art, text, startingCount, family, rarity }) => ({
      id,
      name,
      art,
      text: text(startingCount ?? 0),
      breed: { family, rarity },
    })),
    finish: plain(finishes),
    charm: plain(charms),
    pack: plain(packs),
    permit: plain(permits),
    reward: plain(rewards),
    boss: plain(bosses),
  };
}

function helpedToWin(win: StoredRun, kind: ShelfKind, id: string): boolean {
  if (kind === 'joker') return win.jokers.some((joker) => joker.id === id);
  if (kind === 'finish') return win.jokers.some(({ finish }) => finish === id);
  return (win.campaign.diary[`${kind}:${id}`] ?? 0) > 0;
}

export function shelvesOf(game: InEdition, runs: readonly PastRun[]): Shelf[] {
  const uses = new Map<string, number>();
  for (const [key, count] of runs.flatMap(({ latest }) => Object.entries(latest.campaign.diary))) {
    uses.set(key, (uses.get(key) ?? 0) + count);
  }
  const wins = runs.flatMap(({ win }) => win ?? []);
  const pieces = piecesOf(game);

  return SHELVES.map((kind) => {
    const met = pieces[kind].flatMap((piece) => {
      const used = uses.get(`${kind}:${piece.id}`);
      if (used === undefined) return [];
      const helped = wins.filter((win) => helpedToWin(win, kind, piece.id));
      return { ...piece, uses: used, wins: helped.length };
    });
    return { kind, met, unmet: pieces[kind].length - met.length };
  });
}
