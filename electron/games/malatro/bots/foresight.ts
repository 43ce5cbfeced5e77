// Rough guesses at what a position grows into and earns over the next rounds, set by trial.
import {
  PLAY_LIMIT,
  type Combination,
  type OwnedJoker,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { meanOf } from '../../../../shared/sums.ts';
import { dealerFor } from '../effects.ts';
import { charmOf, combinationsIn, jokerOf, type InEdition } from '../editions/index.ts';
import { rulesInForce, withoutRewards } from '../in-force.ts';
import type { Happening } from '../pieces/joker.ts';
import type { Privilege } from '../pieces/rule.ts';
import type { Extras } from '../scoring/gains.ts';
import { favouriteOf, levelOf } from '../scoring/levels.ts';
import { beatsFor, playOf, type Beat } from '../scoring/score.ts';
import type { State } from '../state.ts';

const CARDS_SCORED_IN_A_ROUND = 9;
const PLAYS_IN_A_ROUND = 2;

/** In dollars a round, for each unit. */
const EXTRAS_WORTH: Extras = {
  reward: 1,
  playPay: 1.7,
  discardPay: 1,
  discardFee: -2,
  skipPay: 0.08,
  discount: 0.09,
  rerollDiscount: 0.5,
  shelves: 1.5,
  packChoices: 0.7,
  finishChances: 0.5,
  levelSteps: 3.5,
  charmSlots: 0.5,
};
const PRIVILEGE_WORTH: Partial<Record<Privilege, number>> = {
  'free-purchase': 6,
  'full-price': 1.5,
  'shop-on-skip': 1,
  'more-permits': 2,
};
const CHOOSY_SHOP = 2;
/** Rent and the like are worked out for someone who can pay them. */
const PURSE = 20;
const INTEREST_WORTH = { most: 0.25, least: -3 };
const CHARM_A_ROUND = 3;

/** The combination that a build leans on. With no level raised, the one that includes most. */
export function mainCombinationOf(position: Position): Combination {
  const usual = position.kit ? favouriteOf(position) : 'full-house';
  return combinationsIn(position).reduce(
    (most, id) => (levelOf(position, id) > levelOf(position, most) ? id : most),
    usual,
  );
}

/** What happens from one shop to the next, and how often. */
function typicalRound(combination: Combination): [Happening, number][] {
  const size = ['high-card', 'pair'].includes(combination) ? 3 : PLAY_LIMIT;
  return [
    [{ type: 'discard', size: PLAY_LIMIT }, 1],
    [{ type: 'play', combination, size, isRepeat: false }, 1],
    [{ type: 'discard', size: 3 }, 1],
    [{ type: 'play', combination, size, isRepeat: true }, 0.6],
    [{ type: 'play', combination: 'two-pair', size: 3, isRepeat: false }, 0.4],
    [{ type: 'round', isBoss: false, discardsLeft: 1 }, 2 / 3],
    [{ type: 'round', isBoss: true, discardsLeft: 1 }, 1 / 3],
    [{ type: 'pack' }, 0.6],
    [{ type: 'level' }, 0.6],
    [{ type: 'charm' }, 0.6],
    [{ type: 'reroll' }, 0.4],
    [{ type: 'sale' }, 0.3],
    [{ type: 'skip' }, 0.1],
  ];
}

function grown(
  game: InEdition,
  owned: OwnedJoker,
  round: [Happening, number][],
  rounds: number,
): OwnedJoker {
  const { growth, startingCount } = jokerOf(game, owned.id);
  let { count } = owned;
  // One that fades can be sold before the end.
  for (let left = startingCount ? rounds / 2 : rounds; growth && left > 0; left--) {
    for (const [happening, often] of round)
      count += Math.min(1, left) * often * growth(happening, count);
  }
  return { ...owned, count: Math.max(0, count) };
}

/** A charm that raises a level in a round will be used on the main combination. */
function withLessonsUsed(state: State): State {
  return (state.kit?.charms ?? []).reduce((now, id) => {
    const { isForRounds, does } = charmOf(state, id);
    const levels = isForRounds && does?.(now, dealerFor(now))?.levels;
    return levels ? { ...now, levels } : now;
  }, state);
}

/** The position some rounds on, when its jokers have grown, faded or done their work. */
export function roundsOn(state: State, rounds: number): Position {
  const main = mainCombinationOf(state);
  const round = typicalRound(main);
  const { kit } = withoutRewards(state);
  let later = withLessonsUsed({ ...state, kit, played: [main] });
  for (const { afterRound } of rulesInForce(state)) {
    for (let done = 0; afterRound && done < Math.round(rounds * 0.7); done++) {
      const bossId = done === 0 ? (state.bosses[0] ?? null) : null;
      later = { ...later, ...afterRound({ ...later, bossId }, dealerFor(later, done)), kit };
    }
  }
  return {
    ...later,
    played: [],
    jokers: later.jokers.map((owned) => grown(state, owned, round, rounds)),
  };
}

/** What the jokers, the cards and the rules in force add to a round's pay, or are worth in it. */
export function incomeOf(state: State): number {
  const atTheEnd = { ...state, discardsLeft: 1 };
  const paid = state.jokers.map(({ id }) => jokerOf(state, id).income?.(atTheEnd) ?? 0);
  const { counting, closing } = beatsFor(state);
  const moneyOf = (beats: Beat[]) => beats.reduce((sum, { gain }) => sum + (gain.money ?? 0), 0);
  const byCard = meanOf(state.deck.map((face) => moneyOf(counting({ id: 0, face }))));
  const byPlay = moneyOf(closing({ ...playOf(state, 'pair', PLAY_LIMIT), money: Infinity }));

  const lasting = withoutRewards(
    state.kit ? { ...state, kit: { ...state.kit, charms: [] } } : state,
  );
  const byRule = rulesInForce(lasting).flatMap(({ extras = {}, afterRound, grants, stocks }) => {
    const change = afterRound?.({ ...lasting, money: PURSE }, dealerFor(lasting));
    return [
      ...Object.entries(extras).map(
        ([what, amount]) => amount * (EXTRAS_WORTH[what as keyof Extras] ?? 0),
      ),
      Math.max(INTEREST_WORTH.least, (extras.interest ?? 0) * INTEREST_WORTH.most),
      change?.kit ? CHARM_A_ROUND : 0,
      (change?.money ?? PURSE) - PURSE,
      (grants && PRIVILEGE_WORTH[grants]) ?? 0,
      stocks ? CHOOSY_SHOP : 0,
    ];
  });
  const others = [...paid, ...byRule].reduce((sum, amount) => sum + amount, 0);
  return others + CARDS_SCORED_IN_A_ROUND * byCard + PLAYS_IN_A_ROUND * byPlay;
}
