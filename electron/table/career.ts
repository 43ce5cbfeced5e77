// The rules work out a career from the record's games, and the feats kept with their results.
import type { AnyGame, GameId } from '../../shared/games/index.ts';
import type { HistoryEntry, HistoryPage } from '../../shared/record.ts';
import type { Phrase } from '../../shared/words/messages.ts';
import type { CareerGame } from '../games/contract.ts';
import { rulesOf } from '../games/index.ts';
import type { LastPosition, ParlourRecord } from '../record/index.ts';
import { encoreIdOf } from './game-in-play.ts';

/** The player's own games, each with its encore. What Demo has played is no part of a career. */
function ownGames(positions: readonly LastPosition[]): CareerGame[] {
  const own = positions.filter(({ marks }) => !marks.includes('demo'));
  const byId = new Map(own.map((position) => [position.id, position]));
  const encoreIds = new Set(own.map(({ id }) => encoreIdOf(id)));
  return own
    .filter(({ id }) => !encoreIds.has(id))
    .map(({ id, marks, ...past }) => ({
      ...past,
      cheats: marks.includes('cheats'),
      encore: byId.get(encoreIdOf(id)) ?? null,
    }));
}

export function careerIn(record: ParlourRecord, game: GameId): AnyGame['career'] | null {
  const { chronicler } = rulesOf(game);
  return chronicler?.career(ownGames(record.lastPositions(game, chronicler.variant))) ?? null;
}

/** What is unlocked with this game in the record, and would not be without it. */
export function unlockedBy(record: ParlourRecord, id: string): Phrase[] {
  const game = record.find(id)?.game;
  const chronicler = game && rulesOf(game).chronicler;
  if (!chronicler) return [];

  const all = record.lastPositions(game, chronicler.variant);
  const others = all.filter((position) => position.id !== id);
  const before = new Set(chronicler.unlocks(ownGames(others)).map((name) => JSON.stringify(name)));
  return chronicler.unlocks(ownGames(all)).filter((name) => !before.has(JSON.stringify(name)));
}

function hasEncore(record: ParlourRecord, { id, game, outcome }: HistoryEntry, state: unknown) {
  if (outcome !== 'won' || record.lastPosition(encoreIdOf(id))) return false;
  return state !== null && Boolean(rulesOf(game).encore?.(state));
}

export function withRecaps(record: ParlourRecord, page: HistoryPage): HistoryPage {
  const entries = page.entries.map((entry) => {
    const { chronicler } = rulesOf(entry.game);
    const position = chronicler?.variant === entry.variant && record.lastPosition(entry.id);
    if (!position) return entry;
    const recap = chronicler.recap(position);
    return { ...entry, recap, hasEncore: hasEncore(record, entry, position.state) };
  });
  return { ...page, entries };
}
