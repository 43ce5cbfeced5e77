// What a charm, a reward or a joker does once. Each makes its text from the same numbers.
import {
  COMBINATIONS,
  type Combination,
  type FinishId,
  type ItemId,
  type OwnedJoker,
  type Rarity,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import type { Random } from '../../random.ts';

/** What an effect may ask of the edition. */
export interface Dealer {
  random: Random;
  favourite: Combination;
  /** Null when there is no slot for one. */
  joker(rarity: Rarity): OwnedJoker | null;
  charm(): ItemId | null;
  finish(): FinishId;
  sellValue(joker: OwnedJoker): number;
  /** What it would cost in the shop. */
  price(joker: OwnedJoker): number;
  isGrower(joker: OwnedJoker): boolean;
  /** How many cards the deck can lose. */
  spareCards: number;
}

export interface Effect {
  text: Phrase;
  /** Null if it can do nothing here, which must never depend on chance. */
  does(position: Position, dealer: Dealer): Partial<Position> | null;
}

export const paysOut = (sum: number): Effect => ({
  text: phrase('effect.pays', { sum }),
  does: ({ money }) => ({ money: money + sum }),
});

export const doublesMoney = (most: number): Effect => ({
  text: phrase('effect.doubles', { most }),
  does: ({ money }) => (money > 0 ? { money: money + Math.min(most, money) } : null),
});

export const paysSellValues: Effect = {
  text: phrase('effect.sell-values'),
  does: ({ money, jokers }, { sellValue }) =>
    jokers.length > 0
      ? { money: jokers.reduce((sum, joker) => sum + sellValue(joker), money) }
      : null,
};

function raised({ levels }: Position, ids: readonly Combination[], steps: number) {
  const changed = ids.map((id) => [id, (levels[id] ?? 1) + steps]);
  return { levels: { ...levels, ...Object.fromEntries(changed) } };
}

export const raisesFavourite = (steps: number): Effect => ({
  text: phrase('effect.raises-favourite', { steps }),
  does: (position, { favourite }) => raised(position, [favourite], steps),
});

export const lowersFavourite: Effect = {
  text: phrase('effect.lowers-favourite'),
  does: (position, { favourite }) =>
    position.levels[favourite] === 1 ? null : raised(position, [favourite], -1),
};

export const raisesLastPlayed = (steps: number): Effect => ({
  text: phrase('effect.raises-last', { steps }),
  does: (position) =>
    position.played.length > 0 ? raised(position, position.played.slice(-1), steps) : null,
});

export const raisesAll = (steps: number): Effect => ({
  text: phrase('effect.raises-all', { steps }),
  does: (position) => raised(position, COMBINATIONS, steps),
});

export const bringsJoker = (rarity: Rarity): Effect => ({
  text: phrase('effect.joker', { rarity }),
  does({ jokers }, dealer) {
    const joker = dealer.joker(rarity);
    return joker && { jokers: [...jokers, joker] };
  },
});

export const bringsCharm: Effect = {
  text: phrase('effect.charm'),
  does({ kit }, dealer) {
    const charm = dealer.charm();
    return kit && charm ? { kit: { ...kit, charms: [...kit.charms, charm] } } : null;
  },
};

function finished(jokers: OwnedJoker[], chosen: OwnedJoker, finish: FinishId) {
  return { jokers: jokers.map((joker) => (joker === chosen ? { ...joker, finish } : joker)) };
}

export const finishesAny: Effect = {
  text: phrase('effect.finishes-any'),
  does({ jokers }, dealer) {
    const plain = jokers.filter(({ finish }) => !finish);
    return plain.length > 0 ? finished(jokers, dealer.random.pick(plain), dealer.finish()) : null;
  },
};

export const finishesFirst = (finish: { id: FinishId; name: Phrase; text: Phrase }): Effect => ({
  text: phrase('effect.finishes-first', { name: finish.name, text: finish.text }),
  does({ jokers }) {
    const first = jokers.find((joker) => !joker.finish);
    return first ? finished(jokers, first, finish.id) : null;
  },
});

export const addsPlays = (count: number): Effect => ({
  text: phrase('effect.plays', { count }),
  does: ({ playsLeft }) => ({ playsLeft: playsLeft + count }),
});

export const addsDiscards = (count: number): Effect => ({
  text: phrase('effect.discards', { count }),
  does: ({ discardsLeft }) => ({ discardsLeft: discardsLeft + count }),
});

export const dismissesBoss: Effect = {
  text: phrase('effect.dismisses-boss'),
  does: ({ bossId }) => (bossId ? { bossId: null } : null),
};

export const takesMoney: Effect = {
  text: phrase('effect.takes-money'),
  does: ({ money }) => (money > 0 ? { money: 0 } : null),
};

export const takesRent = (free: number): Effect => ({
  text: phrase('effect.rent', { free }),
  does({ money, jokers }) {
    const rent = Math.min(money, jokers.length - free);
    return rent > 0 ? { money: money - rent } : null;
  },
});

export const losesCheapest = (safe: number): Effect => ({
  text: phrase('effect.loses-cheapest', { safe }),
  does({ jokers }, { price }) {
    const [cheapest] = jokers.toSorted((a, b) => price(a) - price(b));
    return jokers.length > safe ? { jokers: jokers.filter((joker) => joker !== cheapest) } : null;
  },
});

export const waters = (steps: number): Effect => ({
  text: phrase('effect.waters', { steps }),
  does({ jokers }, { isGrower }) {
    const watered = (joker: OwnedJoker) =>
      isGrower(joker) ? { ...joker, count: joker.count + steps } : joker;
    return jokers.some(isGrower) ? { jokers: jokers.map(watered) } : null;
  },
});
