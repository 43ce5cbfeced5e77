import type { Advice, Level } from '../../../../shared/contract.ts';
import { formatMove } from '../../../../shared/games/malatro/moves.ts';
import {
  isBetweenRounds,
  type Reason,
  type RunView,
  type View,
} from '../../../../shared/games/malatro/types.ts';
import { isAsGoodAsBest } from '../../../../shared/grades.ts';
import { Dice } from '../../search/dice.ts';
import { movesIn, onward, randomMove } from '../legal-moves.ts';
import { AVERAGE_LUCK } from './compact/boost.ts';
import { moveOf, SeenRound, type Action } from './compact/seen-round.ts';
import { supports } from './compact/supports.ts';
import { adviseJokers } from './joker-choice.ts';
import { blunderFrom, type Question } from './judging.ts';
import { bestOf } from './plan.ts';
import { preparationFor } from './preparations.ts';
import { prizeOf } from './prize.ts';
import { adviseOnRealRules } from './real-round.ts';
import { adviseRound } from './round-advice.ts';
import { EXPERT_PLAYOUTS, plainAction, searchRound } from './round-search.ts';
import { adviseShop } from './shop-advice.ts';
import { Shopper } from './shopper.ts';

/** How many deals each set of jokers, or each move in the shop, is tried on. */
const JOKER_DEALS = { expert: 150, hint: 800 };
const SHOP_DEALS = { normal: 8, expert: 32 };

/** In a round that cannot be won nothing is at risk, so no gap in points makes a bad move. */
const BEYOND_REACH = 10;

function chooseAction(seen: SeenRound, level: Level, seed: number): Action {
  if (level === 'easy') return seen.highestPlay(AVERAGE_LUCK);
  const plain = plainAction(seen);
  if (plain) return plain;
  const [searched] = level === 'expert' ? searchRound(seen, EXPERT_PLAYOUTS, new Dice(seed)) : [];
  return searched ?? seen.habitualAction();
}

function chooseInRound(view: View, level: Level, seed: number): string {
  const question = { seed, played: undefined, effort: 1 };
  const [best] =
    level === 'expert' && !supports(view) ? adviseOnRealRules(view, question).choices : [];
  if (best) return best.move;
  const seen = new SeenRound(view);
  const prepared = level === 'easy' ? null : preparationFor(seen);
  return prepared?.move ?? moveOf(chooseAction(seen, level, seed));
}

function chooseInShop(view: View, run: RunView, level: Level): string {
  if (level === 'easy') {
    return formatMove(
      movesIn(view).find(({ verb }) => verb === 'buy' || verb === 'pick') ?? onward(view),
    );
  }
  if (view.phase === 'payout') return formatMove(onward(view));
  return bestOf(Shopper.of(view, run, SHOP_DEALS[level]).plans()).move;
}

export function chooseMove(view: View, level: Level, seed: number): string {
  if (view.phase === 'round') return chooseInRound(view, level, seed);
  if (view.run) return chooseInShop(view, view.run, level);
  if (level !== 'expert') return randomMove(view, seed);
  return adviseJokers(view, JOKER_DEALS.expert).choices[0]?.move ?? 'begin';
}

function weigh(view: View, question: Question): Advice<Reason> {
  const { phase, run } = view;
  if (run && isBetweenRounds(phase)) {
    const advice = adviseShop(view, run, question);
    const chanceOf = run.campaign?.isEndless ? 'next-boss' : 'run';
    const blunder = blunderFrom(advice.choices[0]?.chance ?? 0);
    return { ...advice, reason: { ...advice.reason, chanceOf }, blunder };
  }

  const adviseInRound = supports(view) ? adviseRound : adviseOnRealRules;
  const advice =
    phase === 'round' ? adviseInRound(view, question) : adviseJokers(view, JOKER_DEALS.hint);
  const prize = prizeOf(view);
  const blunder =
    advice.measure === 'score'
      ? BEYOND_REACH * view.target
      : blunderFrom(prize * (advice.choices[0]?.chance ?? 0)) / prize;
  const chanceOf = run ? 'blind' : 'round';
  return { ...advice, reason: { ...advice.reason, chanceOf }, blunder, prize };
}

export function advise(view: View, seed: number, played?: string, effort = 1): Advice<Reason> {
  const advice = weigh(view, { seed, played, effort });
  const [, next] = advice.choices;
  // Nothing is said against a move that is as good.
  if (next && isAsGoodAsBest(next, advice)) delete advice.reason.rival;
  return advice;
}
