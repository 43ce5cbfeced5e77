import { RANKS, rankOf, SUITS, suitOf, type Card } from '../../../shared/cards.ts';
import { PLAIN_RUN } from '../../../shared/games/malatro/info.ts';
import { formatMove, parseMove } from '../../../shared/games/malatro/moves.ts';
import { PLAY_LIMIT } from '../../../shared/games/malatro/pieces.ts';
import type { Malatro, View } from '../../../shared/games/malatro/types.ts';
import type { Idea } from '../../../shared/puzzles.ts';
import type { Puzzler } from '../puzzles/puzzler.ts';
import { chooseMove } from './bots/index.ts';
import { playout } from './bots/playout.ts';
import { movesIn } from './legal-moves.ts';
import { selections } from './places.ts';
import { previewPlaces } from './preview.ts';

const CLASSIC = { mode: 'classic' } as const;
/** The ranks of every straight. The ace comes first in `RANKS`, and may also follow the king. */
const STRAIGHTS = RANKS.slice(0, 10).map((_, low) => [...RANKS, 'A'].slice(low, low + PLAY_LIMIT));

const isLastMove = ({ playsLeft, discardsLeft }: View) => playsLeft === 1 && discardsLeft === 0;
const charmUseIn = (view: View) => movesIn(view).find(({ verb }) => verb === 'use');

function scoreOf(view: View, places: readonly number[]): number {
  const preview = previewPlaces(view, places);
  return preview.kind === 'known' ? preview.score : 0;
}

/** What the cards kept are on their way to, if that is only one thing. */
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
  return draw && !another && suited < PLAY_LIMIT && inLine < PLAY_LIMIT ? draw : null;
}

function ideaOfPlay(view: View, places: readonly number[], rival: string): Idea | null {
  const score = scoreOf(view, places);
  if (view.total + score >= view.target) return null;
  const other = parseMove(rival);
  if (other?.verb === 'discard') return 'saving-a-discard';
  const plays = selections(view.hand.length, PLAY_LIMIT);
  return plays.some((play) => scoreOf(view, play) > score) ? 'playing-for-later' : null;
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
  if (isLastMove(view)) return view.run ? 2 : 0;
  // Most of a Run's rounds are safe whatever is played. One that has gone on is not.
  return Number(!view.run || view.playsLeft + view.discardsLeft <= 4);
}

export const puzzler: Puzzler<Malatro> = {
  tables: [CLASSIC, PLAIN_RUN, PLAIN_RUN, PLAIN_RUN],
  selfPlay,
  promise,
  ideaOf,
};
