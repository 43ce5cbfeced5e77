import type { Advice, Level } from '../../../../shared/contract.ts';
import { formatMove } from '../../../../shared/games/malatro/moves.ts';
import {
  isBetweenRounds,
  type Reason,
  type RunView,
  type View,
} from '../../../../shared/games/malatro/types.ts';
import { Dice } from '../../search/dice.ts';
import { movesIn, onward, randomMove } from '../legal-moves.ts';
import { AVERAGE_LUCK } from './compact/boost.ts';
import { moveOf, SeenRound, type Action } from './compact/seen-round.ts';
import { supports } from './compact/supports.ts';
import { adviseJokers } from './joker-choice.ts';
import { preparationFor } from './preparations.ts';
import { adviseOnRealRules } from './real-round.ts';
import { adviseRound } from './round-advice.ts';
import { EXPERT_PLAYOUTS, plainAction, searchRound } from './round-search.ts';
import { adviseShop } from './shop-advice.ts';
import { bestOf, Shopper } from './shopper.ts';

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
  const [best] = level === 'expert' && !supports(view) ? adviseOnRealRules(view, seed).choices : [];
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
  return bestOf(new Shopper(view, run, SHOP_DEALS[level]).plans()).move;
}

export function chooseMove(view: View, level: Level, seed: number): string {
  if (view.phase === 'round') return chooseInRound(view, level, seed);
  if (view.run) return chooseInShop(view, view.run, level);
  if (level !== 'expert') return randomMove(view, seed);
  return adviseJokers(view, JOKER_DEALS.expert).choices[0]?.move ?? 'begin';
}

export function advise(view: View, seed: number, played?: string): Advice<Reason> {
  const { phase, run } = view;
  if (run && isBetweenRounds(phase)) {
    const advice = adviseShop(view, run, played);
    return { ...advice, reason: { ...advice.reason, chanceOf: 'next-boss' }, blunder: 0.2 };
  }
  const adviseInRound = supports(view) ? adviseRound : adviseOnRealRules;
  const advice =
    phase === 'round' ? adviseInRound(view, seed, played) : adviseJokers(view, JOKER_DEALS.hint);
  return {
    ...advice,
    reason: { ...advice.reason, chanceOf: run ? 'blind' : 'round' },
    blunder: 0.2,
  };
}
