import type { Blind, Payout } from '../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../shared/games/malatro/types.ts';
import { chanceFor } from '../chance.ts';
import { BOSSES, bossOf } from './bosses.ts';
import { workingJokers } from './scoring/lineup.ts';
import type { State } from './state.ts';

const BASE_TARGETS = [300, 800, 2500, 7000, 18_000, 45_000, 120_000, 350_000];

const KINDS = [
  { kind: 'small', name: 'Small blind', factor: 1, reward: 3 },
  { kind: 'big', name: 'Big blind', factor: 1.5, reward: 4 },
  { kind: 'boss', name: 'Boss blind', factor: 2, reward: 5 },
] as const;

export const ANTES = BASE_TARGETS.length;
export const BLIND_COUNT = ANTES * KINDS.length;

const SAVINGS_PER_DOLLAR = 5;
const MOST_INTEREST = 5;

/** One boss for each ante, and none twice. */
export function chooseBosses(seed: number): string[] {
  const chance = chanceFor(seed, 'bosses');
  const chosen: string[] = [];
  for (let ante = 1; ante <= ANTES; ante++) {
    const free = BOSSES.filter(({ id, fromAnte }) => fromAnte <= ante && !chosen.includes(id));
    chosen.push(chance.pick(free).id);
  }
  return chosen;
}

/** The blind being played or next to come, and the three of its ante. */
export function blindsOf({ roundsWon, bosses, fixedTarget }: State) {
  const number = Math.min(roundsWon, BLIND_COUNT - 1);
  const ante = Math.floor(number / KINDS.length) + 1;
  const blinds = KINDS.map(({ kind, name, factor, reward }): Blind => {
    const boss = kind === 'boss' ? bossOf(bosses[ante - 1] ?? null) : undefined;
    const target = (BASE_TARGETS[ante - 1] ?? 0) * factor * (boss?.targetFactor ?? 1);
    return {
      ante,
      kind,
      name: boss?.name ?? name,
      target: fixedTarget ?? target,
      reward,
      boss: boss ? { id: boss.id, name: boss.name, text: boss.text, art: boss.art } : null,
    };
  });
  return { blind: blinds[number % KINDS.length] as Blind, blinds };
}

export function interestOn(money: number): number {
  return Math.min(MOST_INTEREST, Math.floor(money / SAVINGS_PER_DOLLAR));
}

export function payoutFor(position: Position, blind: Blind): Payout {
  const lines = [
    { label: blind.name, amount: blind.reward },
    { label: 'Unused plays', amount: position.playsLeft },
    { label: 'Interest', amount: interestOn(position.money) },
    ...workingJokers(position).map(({ name, income }) => ({
      label: name,
      amount: income?.(position) ?? 0,
    })),
  ].filter(({ amount }) => amount > 0);
  return { lines, total: lines.reduce((sum, { amount }) => sum + amount, 0) };
}
