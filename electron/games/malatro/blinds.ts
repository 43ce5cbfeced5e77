import type { Blind, BossId, Payout, PayoutLine } from '../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../shared/games/malatro/types.ts';
import { phrase } from '../../../shared/words/messages.ts';
import { chanceFor } from '../chance.ts';
import { bossOf, editionOf, type InEdition } from './editions/index.ts';
import { workingJokers } from './scoring/lineup.ts';
import type { State } from './state.ts';

export const antesIn = (game: InEdition): number => editionOf(game).baseTargets.length;

export const blindCount = (game: InEdition): number =>
  antesIn(game) * editionOf(game).blinds.length;

/** One boss for each ante, and none twice. */
export function chooseBosses(state: State): BossId[] {
  const chance = chanceFor(state.seed, 'bosses');
  const all = [...editionOf(state).bosses.values()];
  const chosen: BossId[] = [];
  for (let ante = 1; ante <= antesIn(state); ante++) {
    const free = all.filter(({ id, fromAnte }) => fromAnte <= ante && !chosen.includes(id));
    chosen.push(chance.pick(free).id);
  }
  return chosen;
}

/** The blind being played or next to come, and the three of its ante. */
export function blindsOf(state: State) {
  const { baseTargets, blinds: kinds } = editionOf(state);
  const number = Math.min(state.roundsWon, blindCount(state) - 1);
  const ante = Math.floor(number / kinds.length) + 1;
  const blinds = kinds.map(({ kind, factor, reward }): Blind => {
    const boss = kind === 'boss' ? bossOf(state, state.bosses[ante - 1] ?? null) : undefined;
    const target = (baseTargets[ante - 1] ?? 0) * factor * (boss?.targetFactor ?? 1);
    return {
      ante,
      kind,
      name: boss?.name ?? phrase(`blind.${kind}`),
      target: state.fixedTarget ?? target,
      reward,
      boss: boss ? { id: boss.id, name: boss.name, text: boss.text, art: boss.art } : null,
    };
  });
  return { blind: blinds[number % kinds.length] as Blind, blinds };
}

export function interestOn(position: Position): number {
  const { most, savingsPerDollar } = editionOf(position).interest;
  return Math.min(most, Math.floor(position.money / savingsPerDollar));
}

function rewardFor({ kind, boss, reward: amount }: Blind): PayoutLine {
  if (boss) return { source: 'boss', id: boss.id, amount };
  return { source: kind === 'small' ? 'small' : 'big', amount };
}

export function payoutFor(position: Position, blind: Blind): Payout {
  const incomes = workingJokers(position).map(({ id, income }): PayoutLine => ({
    source: 'joker',
    id,
    amount: income?.(position) ?? 0,
  }));
  const all: PayoutLine[] = [
    rewardFor(blind),
    { source: 'plays', amount: position.playsLeft },
    { source: 'interest', amount: interestOn(position) },
    ...incomes,
  ];
  const lines = all.filter(({ amount }) => amount > 0);
  return { lines, total: lines.reduce((sum, { amount }) => sum + amount, 0) };
}
