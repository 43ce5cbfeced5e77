import type { Blind, Payout, PayoutLine } from '../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../shared/games/malatro/types.ts';
import { editionOf, jokerOf } from './editions/index.ts';
import { extra } from './in-force.ts';
import { workingJokers } from './scoring/lineup.ts';

export function interestOn(position: Position): number {
  const { most, savingsPerDollar } = editionOf(position).interest;
  const limit = Math.max(0, most + extra(position, 'interest'));
  return Math.min(limit, Math.floor(position.money / savingsPerDollar));
}

function rewardFor({ kind, boss, reward: amount }: Blind): PayoutLine {
  if (boss) return { source: 'boss', id: boss.id, amount };
  return { source: kind === 'small' ? 'small' : 'big', amount };
}

export function payoutFor(position: Position, blind: Blind): Payout {
  const incomes = workingJokers(position).map(({ id }): PayoutLine => ({
    source: 'joker',
    id,
    amount: jokerOf(position, id).income?.(position) ?? 0,
  }));
  const all: PayoutLine[] = [
    rewardFor(blind),
    { source: 'plays', amount: position.playsLeft * (1 + extra(position, 'playPay')) },
    { source: 'discards', amount: position.discardsLeft * extra(position, 'discardPay') },
    { source: 'interest', amount: interestOn(position) },
    ...incomes,
  ];
  const lines = all.filter(({ amount }) => amount > 0);
  return { lines, total: lines.reduce((sum, { amount }) => sum + amount, 0) };
}
