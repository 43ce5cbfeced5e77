import type { Blind, BossId, RewardId } from '../../../shared/games/malatro/pieces.ts';
import { phrase } from '../../../shared/words/messages.ts';
import { randomFor } from '../random.ts';
import { described } from './described.ts';
import { bossOf, editionOf, partsOf, rewardOf, type InEdition } from './editions/index.ts';
import { extra, rulesInForce, withoutRewards } from './in-force.ts';
import type { Row } from './scoring/lineup.ts';
import { isCampaign, type State } from './state.ts';

export const antesIn = (game: InEdition): number => editionOf(game).baseTargets.length;

export const blindCount = (game: InEdition): number =>
  antesIn(game) * editionOf(game).blinds.length;

/** How many blinds have been beaten or skipped. */
export const blindsPassed = ({ roundsWon, kit }: Pick<State, 'roundsWon' | 'kit'>): number =>
  roundsWon + (kit?.skipped.length ?? 0);

/** One boss for each ante, and none twice. */
export function chooseBosses(state: State): BossId[] {
  const random = randomFor(state.seed, 'bosses');
  const all = [...editionOf(state).bosses.values()];
  const chosen: BossId[] = [];
  for (let ante = 1; ante <= antesIn(state); ante++) {
    const free = all.filter(({ id, fromAnte }) => fromAnte <= ante && !chosen.includes(id));
    const finals = free.filter(({ fromAnte }) => fromAnte === antesIn(state));
    chosen.push(random.pick(finals.length > 0 ? finals : free).id);
  }
  return chosen;
}

/** Every reward comes once before any comes again. */
export function chooseRewards(state: State): RewardId[] {
  const random = randomFor(state.seed, 'rewards');
  const all = [...partsOf(state).rewards.keys()];
  return [...random.shuffle(all), ...random.shuffle(all)];
}

function baseTarget(game: InEdition, ante: number): number {
  const listed = editionOf(game).baseTargets[ante - 1];
  if (listed !== undefined) return listed;
  const { growth, quickening } = partsOf(game).endless;
  return baseTarget(game, ante - 1) * growth * quickening ** (ante - antesIn(game) - 1);
}

/** What the rules that a Run has gathered multiply a blind's target by. */
export function targetFactorOf(row: Row, isBoss: boolean): number {
  return rulesInForce({ ...row, bossId: null }).reduce(
    (factor, { targetFactor = 1, bossFactor = 1 }) =>
      factor * targetFactor * (isBoss ? bossFactor : 1),
    1,
  );
}

const TARGET_DIGITS = 3;

function tidied(state: State, target: number): number {
  if (!state.kit) return target;
  return Math.min(
    partsOf(state).endless.highestTarget,
    Math.round(Number(target.toPrecision(TARGET_DIGITS))),
  );
}

function skipOf(state: State, number: number): Pick<Blind, 'skip'> {
  if (!isCampaign(state)) return {};
  const { rewards } = state.campaign;
  const bossesBefore = Math.floor(number / editionOf(state).blinds.length);
  const reward = rewardOf(state, rewards[(number - bossesBefore) % rewards.length] as RewardId);
  return { skip: { reward: described(reward), isTaken: state.kit.skipped.includes(number) } };
}

function blindAt(state: State, number: number, isCurrent: boolean): Blind {
  const { blinds } = editionOf(state);
  const { kind, factor, reward } = blinds[number % blinds.length] as (typeof blinds)[number];
  const ante = Math.floor(number / blinds.length) + 1;
  const bossId = state.bosses[(ante - 1) % antesIn(state)] ?? null;
  const boss = kind === 'boss' ? bossOf(state, bossId) : undefined;
  const isDismissed =
    isCurrent && !state.bossId && ['round', 'payout', 'over'].includes(state.phase);

  // A reward for the next round is not for those after it.
  const { edition, jokers = [], kit } = isCurrent ? state : withoutRewards(state);
  const row = { edition, jokers, bossId: null, kit };
  const bossFactor = isDismissed ? 1 : (boss?.targetFactor ?? 1);
  const target = baseTarget(state, ante) * factor * bossFactor * targetFactorOf(row, !!boss);
  return {
    ante,
    kind,
    name: boss?.name ?? phrase(`blind.${kind}`),
    target: state.fixedTarget ?? tidied(state, target),
    reward: Math.max(0, reward + extra(row, 'reward')),
    boss: boss ? described(boss) : null,
    ...(!boss && skipOf(state, number)),
  };
}

function currentNumber(state: State): number {
  const number = blindsPassed(state) - Number(state.phase === 'payout');
  return state.campaign?.isEndless ? number : Math.min(number, blindCount(state) - 1);
}

/** The blind being played, being paid for or next to come. */
export const blindOf = (state: State): Blind => blindAt(state, currentNumber(state), true);

export function nextAnteTarget(state: State): number | null {
  const first = blindOf(state).ante * editionOf(state).blinds.length;
  return first < blindCount(state) || state.campaign?.isEndless
    ? blindAt(state, first, false).target
    : null;
}

/** The blind of the moment, and the three of its ante. */
export function blindsOf(state: State) {
  const number = currentNumber(state);
  const kinds = editionOf(state).blinds;
  const current = number % kinds.length;
  const blinds = kinds.map((_, place) =>
    blindAt(state, number - current + place, place === current),
  );
  return { blind: blinds[current] as Blind, blinds };
}
