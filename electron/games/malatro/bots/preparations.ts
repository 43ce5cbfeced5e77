// The moves of a round that spend no card: moving a joker, and using a charm.
import { formatMove, parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { CharmView, JokerView } from '../../../../shared/games/malatro/pieces.ts';
import type { View, Why } from '../../../../shared/games/malatro/types.ts';
import { randomFor } from '../../random.ts';
import { Dice } from '../../search/dice.ts';
import { charmOf } from '../editions/index.ts';
import { withJokerMoved, type Reordering } from '../joker-row.ts';
import { previewPlaces } from '../preview.ts';
import { levelOf } from '../scoring/levels.ts';
import { NO_LUCK } from './compact/boost.ts';
import { SeenRound } from './compact/seen-round.ts';
import { mainCombinationOf } from './foresight.ts';
import { reorderingsToTry } from './joker-order.ts';
import { realRules } from './playout.ts';
import { merit, plainAction } from './round-search.ts';
import { sureWinIn } from './sure-win.ts';

export interface Preparation {
  move: string;
  /** The round once it is made, and any further moves that it needs. */
  after: View;
  why: Why;
}

/** Always the same worlds, so that no move of a joker is ever taken back. */
const WORLDS = { count: 100, seed: 0 };
const WORTH_A_MOVE = 0.015;
/** A charm is spent for this much more chance, or for any to speak of on the last play. */
const WORTH_A_CHARM = { early: 0.25, last: 0.03 };
const PLAYS_REORDERED = 4;
const ORDERS_PLAYED_OUT = 4;
function outlookOf(view: View) {
  // A charm may win the round by itself, as when it lifts a boss's higher target.
  if (view.phase !== 'round') return { merit: 1, chance: 1, total: view.total };
  const seen = new SeenRound(view);
  const dice = new Dice(WORLDS.seed);
  const action = plainAction(seen) ?? seen.habitualAction();
  const sums = { merit: 0, chance: 0, total: 0 };
  for (let world = 0; world < WORLDS.count; world++) {
    const ended = seen.playOut(action, seen.sampleWorld(dice), dice);
    sums.merit += merit(ended) / WORLDS.count;
    sums.chance += Number(ended.total >= view.target) / WORLDS.count;
    sums.total += ended.total / WORLDS.count;
  }
  return sums;
}

const reordered = (view: View, { from, to }: Reordering): View => ({
  ...view,
  jokers: withJokerMoved(view.jokers, from, to),
});
const nameAt = ({ jokers }: View, slot: number) => (jokers[slot] as JokerView).name;

function surestOf(view: View, plays: readonly number[][]): number {
  const previews = plays.map((places) => previewPlaces(view, places));
  return Math.max(0, ...previews.map((preview) => (preview.kind === 'known' ? preview.score : 0)));
}

/** One move of a joker after which a play surely wins. */
function winningOrder(seen: SeenRound): Preparation | null {
  const { view } = seen;
  const plays = seen.highestOfEachKind().slice(0, PLAYS_REORDERED);
  for (const step of reorderingsToTry(view, view.bossId)) {
    const after = reordered(view, step);
    const score = surestOf(after, plays);
    if (view.total + score < view.target) continue;
    const why: Why = { code: 'order-wins', name: nameAt(view, step.from), score };
    return { move: formatMove({ verb: 'move', ...step }), after, why };
  }
  return null;
}

/** The first step toward a sure win of the last play. */
export function sureWinning(view: View): Preparation | null {
  const win = sureWinIn(view);
  if (!win) return null;
  const [move = ''] = win.moves;
  const first = parseMove(move);
  const { score } = win;
  const charm = first?.verb === 'use' && view.run?.campaign?.charms[first.slot];
  const why: Why = charm
    ? { code: 'charm-wins', name: charm.name, score }
    : { code: 'order-wins', name: nameAt(view, first?.verb === 'move' ? first.from : 0), score };
  return { move, after: win.moves.reduce(viewAfter, view), why };
}

function betterOrder(seen: SeenRound): Preparation | null {
  const { view } = seen;
  const plays = seen.highestOfEachKind().slice(0, 1);
  const steps = reorderingsToTry(view, view.bossId)
    .map((step) => ({ step, score: surestOf(reordered(view, step), plays) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, ORDERS_PLAYED_OUT)
    .map(({ step }) => step);
  if (steps.length === 0) return null;
  const now = outlookOf(view);
  const best = steps
    .map((step) => ({ step, ...outlookOf(reordered(view, step)) }))
    .reduce((a, b) => (b.merit > a.merit ? b : a));
  if (best.merit < now.merit + WORTH_A_MOVE) return null;
  const totals = { before: Math.round(now.total), after: Math.round(best.total) };
  return {
    move: formatMove({ verb: 'move', ...best.step }),
    after: reordered(view, best.step),
    why: { code: 'better-order', name: nameAt(view, best.step.from), ...totals },
  };
}

/** What the player would see after a move, with anything hidden guessed. */
export function viewAfter(view: View, move: string): View {
  const played = realRules.play(realRules.playout.guess(view, randomFor(WORLDS.seed)), move);
  if (!played.ok) throw new RangeError(`"${move}" is no move of this round`);
  return realRules.view(played.state);
}

/** A charm that works by chance, or draws new cards, is left for the shop. */
function usesToTry(seen: SeenRound, charm: CharmView): number[][] {
  const { view } = seen;
  const { obstacle, picks, results, id } = charm;
  if (obstacle) return [];
  if (picks === 0) return charmOf(view, id).isForRounds ? [[]] : [];
  const { places } = seen.highestPlay(NO_LUCK);
  const changed = places.filter((place) => results[place]?.length);
  const preview = previewPlaces(view, changed.length > 0 ? changed : places);
  return changed.length > 0 && preview.kind === 'known' ? [preview.counting.slice(0, picks)] : [];
}

function charmToUse(seen: SeenRound): Preparation | null {
  const { view } = seen;
  const uses = (view.run?.campaign?.charms ?? []).flatMap((charm, slot) =>
    usesToTry(seen, charm).map((picks) => {
      const move = formatMove({ verb: 'use', slot, picks });
      return { move, after: viewAfter(view, move), name: charm.name };
    }),
  );
  const main = mainCombinationOf(view);
  const lesson = uses.find(({ after }) => levelOf(after, main) > levelOf(view, main));
  if (lesson) return { ...lesson, why: { code: 'pays-later', name: lesson.name } };
  if (uses.length === 0) return null;

  const before = outlookOf(view).chance;
  const best = uses
    .map((use) => ({ ...use, chance: outlookOf(use.after).chance }))
    .reduce((a, b) => (b.chance > a.chance ? b : a));
  if (best.chance - before < WORTH_A_CHARM[view.playsLeft === 1 ? 'last' : 'early']) return null;
  return { ...best, why: { code: 'rescues', name: best.name, before, after: best.chance } };
}

/** What is worth doing before the next play or discard, if anything. */
export function preparationFor(seen: SeenRound): Preparation | null {
  const { view } = seen;
  if (!view.run || view.total + seen.highestPlay(NO_LUCK).score >= view.target) return null;
  return sureWinning(view) ?? winningOrder(seen) ?? betterOrder(seen) ?? charmToUse(seen);
}
