import { PLAY_LIMIT } from '../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../shared/games/malatro/types.ts';
import { chanceFor } from '../chance.ts';
import { selections, writeMove } from './notation.ts';

function cardMoves(verb: string, { hand }: View): string[] {
  return selections(hand.length, PLAY_LIMIT).map((places) => writeMove(verb, places));
}

function additions({ jokers, jokerSlots, jokerChoices }: View): string[] {
  if (jokers.length >= jokerSlots) return [];
  const free = jokerChoices.filter(({ id }) => !jokers.some((owned) => owned.id === id));
  return free.map(({ id }) => `add ${id}`);
}

function reorderings({ mode, jokers }: View): string[] {
  const slots = mode === 'run' ? [...jokers.keys()] : [];
  return slots.flatMap((from) =>
    slots.filter((to) => to !== from).map((to) => `move ${from} ${to}`),
  );
}

function purchases({ run, money }: View): string[] {
  if (!run?.shop) return [];
  const buys = run.shop.offers.flatMap((offer, place) => {
    if (offer.sold || offer.obstacle) return [];
    const picks = offer.kind === 'change' ? selections(offer.cards.length, offer.picks) : [[]];
    return picks.map((picked) => writeMove('buy', [place, ...picked]));
  });
  return run.shop.rerollCost <= money ? [...buys, 'reroll'] : buys;
}

export function movesIn(view: View): string[] {
  const forEachJoker = (verb: string) => view.jokers.map((_, slot) => `${verb} ${slot}`);
  switch (view.phase) {
    case 'jokers':
      return [...additions(view), ...forEachJoker('remove'), 'begin'];
    case 'round': {
      const discards = view.discardsLeft > 0 ? cardMoves('discard', view) : [];
      return [...cardMoves('play', view), ...discards, ...reorderings(view)];
    }
    case 'shop':
      return [...purchases(view), ...forEachJoker('sell'), ...reorderings(view), 'begin'];
    case 'over':
      return [];
  }
}

/** A random play. Between rounds, a move that brings the next round nearer. */
export function randomMove(view: View, seed: number): string {
  const moves = view.phase === 'round' ? cardMoves('play', view) : [...additions(view), 'begin'];
  return chanceFor(seed, 'random').pick(moves);
}
