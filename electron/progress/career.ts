// The rules work out a career from the record's games, and the feats kept with their results.
import type { AnyGame, GameId } from '../../shared/games/index.ts';
import type { HistoryEntry, HistoryPage } from '../../shared/record.ts';
import type { Phrase } from '../../shared/words/messages.ts';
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

export function careerIn(record: ParlourRecord, game: GameId): AnyGame['career'] | null {
  const { career } = rulesOf(game);
  return career?.summary(ownGames(record.lastPositions(game, career.variant))) ?? null;
}

/** What is unlocked with this game in the record, and would not be without it. */
export function unlockedBy(record: ParlourRecord, id: string): Phrase[] {
  const game = record.find(id)?.game;
  const career = game && rulesOf(game).career;
  if (!career) return [];

  const all = record.lastPositions(game, career.variant);
  const others = all.filter((position) => position.id !== id);
  const before = new Set(career.unlocks(ownGames(others)).map((name) => JSON.stringify(name)));
  return career.unlocks(ownGames(all)).filter((name) => !before.has(JSON.stringify(name)));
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
