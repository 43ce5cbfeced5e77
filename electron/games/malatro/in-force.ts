// Decks, stakes, permits, charms, rewards, jokers and bosses all change the game by a `Rule`.
// This is the one place that gathers them.
import type { Mode } from '../../../shared/games/malatro/info.ts';
import type { Description, Face, JokerId } from '../../../shared/games/malatro/pieces.ts';
import type { Position, Allowances } from '../../../shared/games/malatro/types.ts';
import {
  bossOf,
  charmOf,
  deckOf,
  editionOf,
  finishOf,
  jokerOf,
  partsOf,
  permitOf,
  rewardOf,
  challengeOf,
} from './editions/index.ts';
import type { Rule, Privilege } from './pieces/rule.ts';
import { PLAIN_SHAPES, type Shapes, bent } from './scoring/combinations.ts';
import type { Extras } from './scoring/gains.ts';
import { workingJokers, type Row } from './scoring/lineup.ts';

export type NamedRule = Omit<Rule, 'text'> & Pick<Description, 'name'>;

const HAND_SIZES = { least: 5, most: 12 };

/** The rules that the Run itself has gathered. */
export function termsOf(row: Row): (Description & Rule)[] {
  const { kit } = row;
  if (!kit) return [];
  const costs = kit.lasting.map((id) => {
    const { name, text, art, cost } = charmOf(row, id);
    return { id, name, text, art, ...cost };
  });
  return [
    deckOf(row, kit.deck),
    ...(kit.challenge ? [challengeOf(row, kit.challenge)] : []),
    ...partsOf(row).stakes.slice(1, kit.stake),
    ...kit.permits.map((id) => permitOf(row, id)),
    ...costs,
    ...kit.passing.map((id) => rewardOf(row, id)),
  ];
}

/** The same without the rewards that wait for the next round or shop. */
export function withoutRewards<R extends Row>(row: R): R {
  return row.kit ? { ...row, kit: { ...row.kit, passing: [] } } : row;
}

/** The boss comes last. */
export function rulesInForce(row: Row): NamedRule[] {
  const rules: NamedRule[] = termsOf(row);
  for (const { id, count, finish } of workingJokers(row)) {
    const { name, extrasAt, extras = extrasAt?.(count), bends, rule } = jokerOf(row, id);
    if (extras || bends) rules.push({ name, extras, bends });
    if (rule) rules.push({ name, ...rule });
    if (finish) rules.push(finishOf(row, finish));
  }
  const boss = bossOf(row, row.bossId);
  return boss ? [...rules, boss] : rules;
}

function sumOf(rules: readonly NamedRule[], what: keyof Extras): number {
  return rules.reduce((sum, { extras }) => sum + (extras?.[what] ?? 0), 0);
}

export const extra = (row: Row, what: keyof Extras): number => sumOf(rulesInForce(row), what);

export const isGranted = (row: Row, privilege: Privilege): boolean =>
  rulesInForce(row).some(({ grants }) => grants === privilege);

export const isBound = (row: Row, id: JokerId): boolean =>
  rulesInForce(row).some(({ binds }) => binds?.(jokerOf(row, id)));

export function allowancesFor(mode: Mode, row: Row): Allowances {
  const usual = editionOf(row).allowances[mode];
  const rules = rulesInForce(row);
  const handSize = usual.handSize + sumOf(rules, 'handSize');
  return {
    playsLeft: Math.max(1, usual.plays + sumOf(rules, 'plays')),
    discardsLeft: Math.max(0, usual.discards + sumOf(rules, 'discards')),
    handSize: Math.min(HAND_SIZES.most, Math.max(HAND_SIZES.least, handSize)),
  };
}

/** A joker that the boss switches off still takes up, or spares, as much room. */
export function slotsOf(row: Row, mode: Mode = 'run') {
  const { edition, jokers, kit } = row;
  const rules = rulesInForce({ edition, jokers, kit, bossId: null });
  const charms = row.kit ? partsOf(row).charmSlots + sumOf(rules, 'charmSlots') : 0;
  return {
    jokers: Math.max(1, editionOf(row).allowances[mode].jokerSlots + sumOf(rules, 'jokerSlots')),
    charms: Math.max(0, charms),
  };
}

/** The free slots, which are below 0 when a rule has taken away one that was in use. */
export function roomIn(row: Row) {
  const { jokers, charms } = slotsOf(row);
  return { jokers: jokers - row.jokers.length, charms: charms - (row.kit?.charms.length ?? 0) };
}

/** Which slots a change would overfill. */
export function overflowOf(before: Row, after: Row): 'slots' | 'charm-slots' | null {
  const [was, is] = [roomIn(before), roomIn(after)];
  if (is.jokers < Math.min(0, was.jokers)) return 'slots';
  return is.charms < Math.min(0, was.charms) ? 'charm-slots' : null;
}

export function shapesOf(position: Position): Shapes {
  const plain = { ...PLAIN_SHAPES, kickers: position.kickers };
  return rulesInForce(position).reduce(
    (shapes, { bends }) => (bends ? bent(shapes, bends) : shapes),
    plain,
  );
}

/** Whether the round's nth card, from 1, is drawn face down. */
export function hiderFor(row: Row): ((nth: number) => boolean) | undefined {
  const hiders = rulesInForce(row).flatMap(({ hides }) => hides ?? []);
  if (hiders.length === 0 || isGranted(row, 'sight')) return undefined;
  return (nth) => hiders.some((hides) => hides(nth));
}

/** Names whatever silences a card, if anything does. */
export function silencerFor(row: Row): (face: Face) => NamedRule['name'] | null {
  const silencers = rulesInForce(row).filter(({ silences }) => silences);
  if (silencers.length > 0 && isGranted(row, 'pardon')) return () => null;
  return (face) => silencers.find(({ silences }) => silences?.(face))?.name ?? null;
}
