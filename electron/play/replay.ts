import { isDeepStrictEqual } from 'node:util';
import { rulesOf } from '../games/index.ts';
import type { StoredGame } from '../record/index.ts';
import { Timeline } from './timeline.ts';

export type Replayable = Pick<StoredGame, 'game' | 'options' | 'seats' | 'deal' | 'moves'> & {
  stackedDeck?: readonly string[];
};

/** Null if the moves do not make a game from that deal. */
export function replay({
  game,
  options,
  seats,
  deal,
  moves,
  stackedDeck,
}: Replayable): Timeline | null {
  const rules = rulesOf(game);
  try {
    const timeline = new Timeline(rules, seats, rules.start(options, deal, stackedDeck));
    return moves.every((move) => timeline.play(move) === null) ? timeline : null;
  } catch {
    return null;
  }
}

/** Legal moves can still lead elsewhere, under corrected rules or in a damaged row. */
export function arrivesAt(timeline: Timeline, stored: StoredGame): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(timeline.state)), stored.state);
}
