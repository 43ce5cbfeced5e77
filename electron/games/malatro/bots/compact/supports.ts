import type { Position } from '../../../../../shared/games/malatro/types.ts';
import { bossOf, editionOf, jokerOf } from '../../editions/index.ts';
import type { Boss } from '../../pieces/boss.ts';
import type { Treatment } from '../../pieces/enhancement.ts';
import type { Joker } from '../../pieces/joker.ts';
import type { Rule } from '../../pieces/rule.ts';
import { beatsFor } from '../../scoring/score.ts';

const LABELS = ['id', 'name', 'text', 'art'] as const;

/** The hooks that the compact engine plays. List a new one only with its lockstep test. */
const JOKER_HOOKS: readonly (keyof Joker)[] = [
  ...LABELS,
  'family',
  'rarity',
  'onCard',
  'onHeld',
  'onPlay',
  'repeats',
  'startingCount',
  'growth',
  'income',
  'bends',
  'extras',
  'copies',
  'value',
  'rule',
  'extrasAt',
  'set',
];
const RULE_HOOKS: readonly (keyof Rule)[] = [
  'silences',
  'hides',
  'onPlay',
  'afterRound',
  'extras',
  'targetFactor',
  'bossFactor',
  'grants',
  'binds',
  'stocks',
  'text',
];
const BOSS_HOOKS: readonly (keyof Boss)[] = [
  ...LABELS,
  ...RULE_HOOKS,
  'fromAnte',
  'disablesSlot',
  'disablesRarity',
];
const ENHANCEMENT_HOOKS: readonly (keyof Treatment)[] = [...LABELS, 'counting', 'held'];

const hasOnly = (piece: object, hooks: readonly string[]) =>
  Object.keys(piece).every((hook) => hooks.includes(hook));

/** The shapes of combinations are worked out once, so a joker that leaves must not change them. */
function keepsItsShapes(jokers: readonly Joker[], boss: Boss | undefined): boolean {
  const fading = jokers.filter(({ startingCount }) => startingCount !== undefined);
  const disablesMiddle = (boss?.disablesSlot ?? 0) > 0;
  return fading.every(({ bends, rule }) => !bends && !rule && !disablesMiddle);
}

/** A card's worth is worked out once too, so it must not depend on luck. */
function hasLuckyCard(position: Position): boolean {
  const { counting, held } = beatsFor(position);
  return position.deck.some((face) =>
    [...counting({ id: 0, face }), ...held({ id: 0, face })].some(({ gain }) => gain.odds),
  );
}

/** Whether the compact engine plays a round from this position exactly as the rules do. */
export function supports(position: Position): boolean {
  const jokers = position.jokers.map(({ id }) => jokerOf(position, id));
  const boss = bossOf(position, position.bossId);
  return (
    jokers.every((joker) => hasOnly(joker, JOKER_HOOKS) && hasOnly(joker.rule ?? {}, RULE_HOOKS)) &&
    hasOnly(boss ?? {}, BOSS_HOOKS) &&
    Object.values(editionOf(position).enhancements).every((one) =>
      hasOnly(one, ENHANCEMENT_HOOKS),
    ) &&
    keepsItsShapes(jokers, boss) &&
    !hasLuckyCard(position)
  );
}
