// The rules work out a career from the record's games, and the feats kept with their results.
import type { AnyGame, GameId } from '../../shared/games/index.ts';
import type { Reply } from '../../shared/ipc.ts';
import type { HistoryEntry, HistoryPage } from '../../shared/record.ts';
import type { CareerGame } from '../games/contract.ts';
import { rulesOf } from '../games/index.ts';
import type { LastPosition, ParlourRecord } from '../record/index.ts';
import { endlessIdOf } from '../play/game-in-play.ts';

/** The player's own games, each with its Endless game. What Demo has played is no part of a career. */
function ownGames(positions: readonly LastPosition[]): CareerGame[] {
  const own = positions.filter(({ flags }) => !flags.includes('demo'));
  const byId = new Map(own.map((position) => [position.id, position]));
  const endlessIds = new Set(own.map(({ id }) => endlessIdOf(id)));
  return own
    .filter(({ id }) => !endlessIds.has(id))
    .map(({ id, flags, ...past }) => ({
      ...past,
      cheats: flags.includes('cheats'),
      endless: byId.get(endlessIdOf(id)) ?? null,
    }));
}

/** Leaves out the game with the id `without`, if one is given. */
export function careerIn(
  record: ParlourRecord,
  game: GameId,
  without?: string,
): AnyGame['career'] | null {
  const { career } = rulesOf(game);
  if (!career) return null;
  const positions = record.lastPositions(game, career.variant);
  return career.summary(ownGames(positions.filter(({ id }) => id !== without)));
}

export const NO_UNLOCKS = { names: [], nearest: null };

/** What is unlocked with this game in the record, and would not be without it. */
export function unlockedBy(record: ParlourRecord, id: string): Reply<'unlocks'> {
  const game = record.find(id)?.game;
  const career = game && rulesOf(game).career;
  if (!career) return NO_UNLOCKS;
  const all = record.lastPositions(game, career.variant);
  if (!all.some((position) => position.id === id)) return NO_UNLOCKS;
  const others = all.filter((position) => position.id !== id);
  const before = new Set(career.unlocks(ownGames(others)).map((name) => JSON.stringify(name)));
  const names = career.unlocks(ownGames(all)).filter((name) => !before.has(JSON.stringify(name)));
  return { names, nearest: career.nearest(ownGames(all)) };
}

function offersEndless(record: ParlourRecord, { id, game, outcome }: HistoryEntry, state: unknown) {
  if (outcome !== 'won' || record.lastPosition(endlessIdOf(id))) return false;
  return state !== null && Boolean(rulesOf(game).endlessMove?.(state));
}

export function withRecaps(record: ParlourRecord, page: HistoryPage): HistoryPage {
  const entries = page.entries.map((entry) => {
    const { career } = rulesOf(entry.game);
    const position = career?.variant === entry.variant && record.lastPosition(entry.id);
    if (!position) return entry;
    const recap = career.recap(position);
    return { ...entry, recap, offersEndless: offersEndless(record, entry, position.state) };
  });
  return { ...page, entries };
}
