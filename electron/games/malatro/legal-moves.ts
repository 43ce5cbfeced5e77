import { formatMove, type Move } from '../../../shared/games/malatro/moves.ts';
import { PLAY_LIMIT } from '../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../shared/games/malatro/types.ts';
import { chanceFor } from '../chance.ts';
import { selections } from './places.ts';

const BEGIN: Move = { verb: 'begin' };

function cardMoves(verb: 'play' | 'discard', { hand }: View): Move[] {
  return selections(hand.length, PLAY_LIMIT).map((places) => ({ verb, places }));
}

function additions({ jokers, jokerSlots, jokerChoices }: View): Move[] {
  if (jokers.length >= jokerSlots) return [];
  const free = jokerChoices.filter(({ id }) => !jokers.some((owned) => owned.id === id));
  return free.map(({ id }) => ({ verb: 'add', joker: id }));
}

function reorderings({ mode, jokers }: View): Move[] {
  const slots = mode === 'run' ? [...jokers.keys()] : [];
  return slots.flatMap((from) =>
    slots.filter((to) => to !== from).map((to): Move => ({ verb: 'move', from, to })),
  );
}

function purchases({ run, money }: View): Move[] {
  if (!run?.shop) return [];
  const buys = run.shop.offers.flatMap((offer, place) => {
    if (offer.sold || offer.obstacle) return [];
    const choices = offer.kind === 'change' ? selections(offer.cards.length, offer.picks) : [[]];
    return choices.map((picks): Move => ({ verb: 'buy', offer: place, picks }));
  });
  return run.shop.rerollCost <= money ? [...buys, { verb: 'reroll' }] : buys;
}

export function movesIn(view: View): Move[] {
  const forEachJoker = (verb: 'remove' | 'sell') => view.jokers.map((_, slot) => ({ verb, slot }));
  switch (view.phase) {
    case 'jokers':
      return [...additions(view), ...forEachJoker('remove'), BEGIN];
    case 'round': {
      const discards = view.discardsLeft > 0 ? cardMoves('discard', view) : [];
      return [...cardMoves('play', view), ...discards, ...reorderings(view)];
    }
    case 'shop':
      return [...purchases(view), ...forEachJoker('sell'), ...reorderings(view), BEGIN];
    case 'over':
      return [];
  }
}

/** A random play. Between rounds, a move that brings the next round nearer. */
export function randomMove(view: View, seed: number): string {
  const moves = view.phase === 'round' ? cardMoves('play', view) : [...additions(view), BEGIN];
  return formatMove(chanceFor(seed, 'random').pick(moves));
}
