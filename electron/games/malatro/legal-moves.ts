import { formatMove, type Move } from '../../../shared/games/malatro/moves.ts';
import { PLAY_LIMIT } from '../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../shared/games/malatro/types.ts';
import { randomFor } from '../random.ts';
import { everyReordering } from './joker-row.ts';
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
  return everyReordering(mode === 'run' ? jokers.length : 0).map((step) => ({
    verb: 'move',
    ...step,
  }));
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

function charmUses({ run, hand }: View): Move[] {
  return (run?.campaign?.charms ?? []).flatMap(({ obstacle, picks: most, results }, slot) => {
    if (obstacle) return [];
    const choices = most > 0 ? selections(results.length, most) : [[]];
    return choices
      .filter((picks) => !picks.some((place) => hand[place]?.faceDown))
      .map((picks): Move => ({ verb: 'use', slot, picks }));
  });
}

function sales({ jokers, kit }: View): Move[] {
  return [
    ...jokers.flatMap(({ isBound }, slot): Move[] => (isBound ? [] : [{ verb: 'sell', slot }])),
    ...(kit?.charms ?? []).map((_, slot): Move => ({ verb: 'pawn', slot })),
  ];
}

function packPicks({ run }: View): Move[] {
  return (run?.campaign?.pack?.choices ?? []).flatMap(({ obstacle }, choice): Move[] =>
    obstacle ? [] : [{ verb: 'pick', choice }],
  );
}

export function movesIn(view: View): Move[] {
  switch (view.phase) {
    case 'jokers':
      return [
        ...additions(view),
        ...view.jokers.map((_, slot): Move => ({ verb: 'remove', slot })),
        BEGIN,
      ];
    case 'blind':
      return [
        BEGIN,
        ...(view.run?.blind.skip ? [{ verb: 'skip' } as const] : []),
        ...reorderings(view),
      ];
    case 'round': {
      const discards = view.discardsLeft > 0 ? cardMoves('discard', view) : [];
      return [...cardMoves('play', view), ...discards, ...reorderings(view), ...charmUses(view)];
    }
    case 'payout':
      return [onward(view)];
    case 'shop':
      return [...purchases(view), ...sales(view), ...reorderings(view), ...charmUses(view), BEGIN];
    case 'pack':
      return [...packPicks(view), ...sales(view), ...reorderings(view), onward(view)];
    case 'over':
      return [];
  }
}

/** The move between rounds that brings the next one nearer, and does nothing else. */
export function onward({ phase }: Pick<View, 'phase'>): Move {
  if (phase === 'payout') return { verb: 'collect' };
  return phase === 'pack' ? { verb: 'pass' } : BEGIN;
}

/** A random play. Between rounds, a move that brings the next round nearer. */
export function randomMove(view: View, seed: number): string {
  const moves =
    view.phase === 'round' ? cardMoves('play', view) : [...additions(view), onward(view)];
  return formatMove(randomFor(seed, 'random').pick(moves));
}
