import type { Advice, Choice, Level } from '../../../../shared/contract.ts';
import { formatMove } from '../../../../shared/games/malatro/moves.ts';
import {
  isBetweenRounds,
  type Lack,
  type Reason,
  type RunView,
  type View,
} from '../../../../shared/games/malatro/types.ts';
import { ideasIn, worseChoice } from '../../coach/compare.ts';
import { Dice } from '../../search/dice.ts';
import { movesIn, onward, randomMove } from '../legal-moves.ts';
import { AVERAGE_LUCK } from './compact/boost.ts';
import { moveOf, SeenRound, type Action } from './compact/seen-round.ts';
import { supports } from './compact/supports.ts';
import { carelessMoves, ideaOf } from './ideas.ts';
import { adviseJokers } from './joker-choice.ts';
import { blunderFrom, type Question, type Weighing } from './judging.ts';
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

function weigh(view: View, question: Question): Weighing {
  const { phase, run } = view;
  if (run && isBetweenRounds(phase)) return adviseShop(view, run, question);
  if (phase !== 'round') return adviseJokers(view, JOKER_DEALS.hint);
  return supports(view) ? adviseRound(view, question) : adviseOnRealRules(view, question);
}

function chanceOfIn({ phase, run }: View): Reason['chanceOf'] {
  if (!run) return 'round';
  if (!isBetweenRounds(phase)) return 'blind';
  return run.campaign?.isEndless ? 'next-boss' : 'run';
}

export function advise(view: View, seed: number, played?: string, effort = 1): Advice<Reason> {
  const { why, lackOf, ...found } = weigh(view, { seed, played, effort });
  const best = found.choices[0] as Choice;
  const prize = isBetweenRounds(view.phase) ? 1 : prizeOf(view);
  const weighed = { ...found, prize, blunder: blunderFrom(prize * best.chance) / prize };

  const over = worseChoice(weighed, played);
  const lack: Lack | undefined =
    over &&
    (lackOf?.(over.move) ?? { code: 'wins-less', chance: over.chance, bestChance: best.chance });
  const against = over && { over: over.move, lack };
  const reason = { ...why, move: best.move, ...against, chanceOf: chanceOfIn(view) };
  // Classic's jokers are a matter of taste.
  if (view.phase === 'jokers') return { ...weighed, reason };
  const unweighed = view.phase === 'round' && !found.decided ? carelessMoves(view, best.move) : [];
  return {
    ...weighed,
    reason,
    ...ideasIn(weighed, over, (move) => ideaOf(view, best.move, move), unweighed),
  };
}
