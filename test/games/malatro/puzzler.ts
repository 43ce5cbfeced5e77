import { RANKS, rankOf, SUITS, suitOf, type Card } from '../../../shared/cards.ts';
import { PLAIN_RUN } from '../../../shared/games/malatro/info.ts';
import { formatMove, parseMove } from '../../../shared/games/malatro/moves.ts';
import { PLAY_LIMIT } from '../../../shared/games/malatro/pieces.ts';
import type { Malatro, View } from '../../../shared/games/malatro/types.ts';
import type { Idea } from '../../../shared/contract.ts';
import type { Puzzler } from '../../learn/puzzles/finder/puzzler.ts';
import { NO_LUCK } from '../../../electron/games/malatro/bots/compact/boost.ts';
import { SeenRound } from '../../../electron/games/malatro/bots/compact/seen-round.ts';
import { chooseMove } from '../../../electron/games/malatro/bots/index.ts';
import { playout } from '../../../electron/games/malatro/bots/playout.ts';
import { movesIn } from '../../../electron/games/malatro/legal-moves.ts';
import { previewPlaces } from '../../../electron/games/malatro/preview.ts';

const CLASSIC = { mode: 'classic' } as const;
/** The ranks of every straight. The ace comes first in `RANKS`, and may also follow the king. */
const STRAIGHTS = RANKS.slice(0, 10).map((_, low) => [...RANKS, 'A'].slice(low, low + PLAY_LIMIT));

const isLastMove = ({ playsLeft, discardsLeft }: View) => playsLeft === 1 && discardsLeft === 0;
const highestIn = (view: View) => new SeenRound(view).highestPlay(NO_LUCK).score;
const charmUseIn = (view: View) => movesIn(view).find(({ verb }) => verb === 'use');

/** What the cards kept are on their way to. Null if they make a flush or a straight already. */
function drawOf(kept: readonly Card[]): Idea | null {
  const ranks = new Set<string>(kept.map(rankOf));
  const suited = Math.max(...SUITS.map((suit) => kept.filter((c) => suitOf(c) === suit).length));
  const inLine = Math.max(...STRAIGHTS.map((run) => run.filter((rank) => ranks.has(rank)).length));
  const draws: (Idea | false)[] = [
    (suited === 4 || (suited === 3 && kept.length === 3)) && 'flush-draw',
    inLine === 4 && 'straight-draw',
    ranks.size < kept.length && 'keeping-pairs',
  ];
  const [draw, another] = draws.filter((one) => one !== false);
  if (suited >= PLAY_LIMIT || inLine >= PLAY_LIMIT) return null;
  return another ? 'two-ways' : (draw ?? 'drawing-afresh');
}

function ideaOfPlay(view: View, places: readonly number[], rival: string): Idea | null {
  const preview = previewPlaces(view, places);
  if (preview.kind !== 'known') return null;
  if (parseMove(rival)?.verb === 'discard') return 'saving-a-discard';
  return preview.score < highestIn(view) ? 'playing-for-later' : null;
}

function ideaOf(view: View, best: string, rival: string): Idea | null {
  const move = parseMove(best);
  // With a discard or a play to spare, the jokers could as well be moved afterwards.
  if (move?.verb === 'move') return isLastMove(view) ? 'joker-order' : null;
  if (move?.verb === 'play') return ideaOfPlay(view, move.places, rival);
  if (move?.verb !== 'discard') return null;
  const kept = view.hand.filter((_, place) => !move.places.includes(place));
  return drawOf(kept.flatMap(({ face }) => face?.card ?? []));
}

/** It shops as Easy does, so its jokers lie in the order bought and its rounds are often close. */
function selfPlay(view: View, seed: number): string {
  if (view.phase !== 'round') return chooseMove(view, 'easy', seed);
  const use = view.run && charmUseIn(view);
  return use ? formatMove(use) : playout.habit(view);
}

function promise(view: View): number {
  if (view.phase !== 'round' || view.hand.some(({ faceDown }) => faceDown)) return 0;
  // A charm that does no harm would be as good as any answer.
  if (view.run && charmUseIn(view)) return 0;
  if (view.total + highestIn(view) >= view.target) return 0;
  if (isLastMove(view)) return view.run && view.jokers.length > 1 ? 3 : 0;
  // Late in a round the moves differ more, and take less time to play out.
  if (view.playsLeft <= 2) return 2;
  // Most of a Run's rounds are safe whatever is played. One that has gone on is not.
  return Number(!view.run || view.playsLeft + view.discardsLeft <= 4);
}

export const puzzler: Puzzler<Malatro> = {
  tables: [CLASSIC, PLAIN_RUN],
  selfPlay,
  promise,
  ideaOf,
};
