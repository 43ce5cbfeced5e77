import { rankOf, RANKS, suitOf, SUITS, type Card, type Suit } from '../../../../shared/cards.ts';
import type { Idea } from '../../../../shared/contract.ts';
import { LINE_JOINT } from '../../../../shared/contract.ts';
import { formatMove, parseMove, type Move } from '../../../../shared/games/malatro/moves.ts';
import { PLAY_LIMIT } from '../../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../../shared/games/malatro/types.ts';
import { previewPlaces } from '../preview.ts';

/** The ranks of every straight. The ace comes first in `RANKS`, and may also follow the king. */
const STRAIGHTS = RANKS.slice(0, 10).map((_, low) => [...RANKS, 'A'].slice(low, low + PLAY_LIMIT));

/** What the cards kept are on their way to. */
function drawOf(kept: readonly Card[]): Idea {
  const ranks = new Set<string>(kept.map(rankOf));
  const inSuit = (suit: Suit) => kept.filter((card) => suitOf(card) === suit).length;
  const suited = Math.max(...SUITS.map(inSuit));
  const inLine = Math.max(...STRAIGHTS.map((run) => run.filter((rank) => ranks.has(rank)).length));
  const draws: (Idea | false)[] = [
    (suited >= 4 || (suited === 3 && kept.length === 3)) && 'flush-draw',
    inLine >= 4 && 'straight-draw',
    ranks.size < kept.length && 'keeping-pairs',
  ];
  const [draw, another] = draws.filter((one) => one !== false);
  return another ? 'two-ways' : (draw ?? 'drawing-afresh');
}

function ideaInRound(view: View, best: Move | null, other: Move | null): Idea {
  if (best?.verb === 'move') return 'joker-order';
  if (best?.verb === 'discard' && other?.verb !== 'use') {
    if (other?.verb === 'play') return 'using-discards';
    const kept = view.hand.filter((_, place) => !best.places.includes(place));
    return drawOf(kept.flatMap(({ face }) => face?.card ?? []));
  }
  if (best?.verb !== 'play' || other?.verb === 'use') return 'using-a-charm';
  if (other?.verb !== 'play') return 'saving-a-discard';
  const [score = 0, otherScore = 0] = [best, other].map(({ places }) => {
    const preview = previewPlaces(view, places);
    return preview.kind === 'known' ? preview.score : 0;
  });
  return score > otherScore ? 'best-play' : 'playing-for-later';
}

/** `line` is all that was done up to the end of one decision. */
function ideaInShop(best: Move | null, line: readonly (Move | null)[], beganWell: boolean): Idea {
  const any = (moves: readonly (Move | null)[], ...verbs: Move['verb'][]) =>
    moves.some((move) => move && verbs.includes(move.verb));
  const rest = beganWell ? line.slice(1) : line;
  if (any(beganWell ? rest : [best, ...rest], 'sell', 'pawn')) return 'selling';
  if (any([best, ...rest], 'use')) return 'using-a-charm';
  if (any([best], 'begin', 'pass', 'move')) return 'saving-money';
  return any(rest, 'buy', 'pick') ? 'best-buy' : 'spending';
}

/** What a player gets wrong by choosing `other` where `best` is better. */
export function ideaOf(view: View, best: string, other: string): Idea {
  if (view.phase === 'blind') return 'skipping';
  if (view.phase === 'round') return ideaInRound(view, parseMove(best), parseMove(other));
  const line = other.split(LINE_JOINT);
  return ideaInShop(parseMove(best), line.map(parseMove), line[0] === best);
}

/** The search of a round tries only good moves. This stands for the rest of those like the best. */
export function carelessMoves({ hand }: View, best: string): string[] {
  const move = parseMove(best);
  if (move?.verb !== 'play' && move?.verb !== 'discard') return [];
  const place = [...hand.keys()].find((one) => !move.places.includes(one));
  return place === undefined ? [] : [formatMove({ verb: move.verb, places: [place] })];
}
