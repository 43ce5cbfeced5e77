import { formatMove, type Move } from '../../../../shared/games/malatro/moves.ts';
import type { JokerView } from '../../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../../shared/games/malatro/types.ts';
import { meanOf } from '../../../../shared/sums.ts';
import { classicTarget } from '../classic.ts';
import { movesIn } from '../legal-moves.ts';
import { selections } from '../places.ts';
import { freshTotals, sampleDeals } from './fresh-rounds.ts';
import type { Weighing } from './judging.ts';
import { rankBy, winsIn } from './rank.ts';

/** Every step of the choice must see the same figures, or the advice could go round in circles. */
const FIXED_SEED = 0;

const has = (jokers: readonly JokerView[], id: string) => jokers.some((joker) => joker.id === id);

/** Whether Classic can begin with `jokers` after the move, without taking anything more back. */
function leadsTo(view: View, move: Move, jokers: readonly JokerView[]): boolean {
  const held = view.jokers.map(({ id }) => id);
  const hasAll = (ids: readonly string[]) => ids.every((id) => has(jokers, id));
  if (move.verb === 'add') return hasAll([...held, move.joker]);
  if (move.verb !== 'remove') return hasAll(held) && jokers.length === held.length;
  const removed = held[move.slot] ?? '';
  return !has(jokers, removed) && hasAll(held.filter((id) => id !== removed));
}

/** Tries every set of Classic's jokers against its own target. */
export function adviseJokers(view: View, dealCount: number): Weighing {
  const { mode, deck, jokerChoices, jokerSlots, fixedTarget } = view;
  const deals = sampleDeals(deck.length, dealCount, FIXED_SEED);
  const sets = [[], ...selections(jokerChoices.length, jokerSlots)]
    .map((places) => {
      const jokers = jokerChoices.filter((_, place) => places.includes(place));
      const position = { ...view, jokers };
      const target = fixedTarget ?? classicTarget(position);
      const totals = freshTotals({ mode, position, faces: deck, target, deals });
      const wins = winsIn(totals, target);
      return { jokers, target, wins, chance: meanOf(wins), score: meanOf(totals) };
    })
    .sort((a, b) => b.chance - a.chance || b.score - a.score);

  const plans = sets.flatMap((set) =>
    movesIn(view)
      .filter((move) => leadsTo(view, move, set.jokers))
      .map((move) => ({ move: formatMove(move), ...set })),
  );
  const bestPlans = plans.filter((plan) => plan === plans.find(({ move }) => move === plan.move));
  const ranked = rankBy(bestPlans, ({ wins }) => wins);
  const { jokers, target } = ranked[0].move;
  return {
    measure: 'chance',
    choices: ranked.map(({ move: { move, chance, score }, cost, error }) => ({
      move,
      chance,
      score,
      cost,
      error,
    })),
    why: { code: 'best-jokers', jokers: jokers.map(({ name }) => name), target },
  };
}
