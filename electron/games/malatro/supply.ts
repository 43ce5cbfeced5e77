// Where jokers, charms, levels and cards come from, from the second edition on.
import {
  ENHANCEMENTS,
  type Combination,
  type FinishId,
  type ItemId,
  type JokerId,
} from '../../../shared/games/malatro/pieces.ts';
import type { Random } from '../random.ts';
import { combinationsIn, editionOf, partsOf } from './editions/index.ts';
import { extra, rulesInForce } from './in-force.ts';
import type { Joker } from './pieces/joker.ts';
import type { Pack } from './pieces/terms.ts';
import type { State, Ware } from './state.ts';

function onOffer({ shop, campaign }: State): Ware[] {
  const unsold = shop?.wares.filter((_, place) => !shop.sold.includes(place)) ?? [];
  return [...unsold, ...(campaign?.pack?.wares ?? [])];
}

/** Draws pieces by chance: never one that is held or on offer, and none twice. */
export class Supply {
  private readonly state: State;
  private readonly random: Random;
  private readonly taken: Set<string>;

  constructor(state: State, random: Random) {
    const { jokers, kit } = state;
    this.state = state;
    this.random = random;
    this.taken = new Set([
      ...jokers.map(({ id }) => `joker ${id}`),
      ...[...(kit?.charms ?? []), ...(kit?.lasting ?? [])].map((id) => `charm ${id}`),
      // A level in a pack takes nothing from the same level in the shop.
      ...onOffer(state).flatMap(({ kind, id }) => (kind === 'level' ? [] : `${kind} ${id}`)),
    ]);
  }

  /** Null if none is left. */
  private draw<Id extends string>(
    kind: Ware['kind'],
    odds: readonly (readonly [Id, number])[],
  ): Id | null {
    const tickets = odds
      .filter(([id]) => !this.taken.has(`${kind} ${id}`))
      .flatMap(([id, count]) => Array<Id>(count).fill(id));
    if (tickets.length === 0) return null;
    const id = this.random.pick(tickets);
    this.taken.add(`${kind} ${id}`);
    return id;
  }

  private isInPlay({ set }: Pick<Joker, 'set'>): boolean {
    return !set || (this.state.kit?.sets?.includes(set) ?? true);
  }

  private jokerForSale(): JokerId | null {
    const { rarityOdds } = editionOf(this.state).shop;
    const filters = rulesInForce(this.state).flatMap(({ stocks }) => stocks ?? []);
    const isForSale = (joker: Joker) => joker.rarity in rarityOdds;
    const isStocked = (joker: Joker) => filters.every((stocks) => stocks(joker));
    return this.joker((joker) => isForSale(joker) && isStocked(joker));
  }

  joker(isWanted: (joker: Joker) => boolean): JokerId | null {
    const { jokers, shop } = editionOf(this.state);
    const wanted = [...jokers.values()].filter((joker) => this.isInPlay(joker) && isWanted(joker));
    return this.draw(
      'joker',
      wanted.map(({ id, rarity }) => [id, shop.rarityOdds[rarity] ?? 1] as const),
    );
  }

  charm(): ItemId | null {
    const { charms, plainCharmOdds } = partsOf(this.state);
    return this.draw(
      'charm',
      [...charms.values()]
        .filter((charm) => this.isInPlay(charm))
        .map(({ id, cost }) => [id, cost ? 1 : plainCharmOdds] as const),
    );
  }

  finish(): FinishId {
    const { finishes, finishShares } = partsOf(this.state);
    return this.random.pick(
      [...finishes.keys()].flatMap((id) => Array<FinishId>(finishShares[id]).fill(id)),
    );
  }

  private level(): Combination | null {
    const { state } = this;
    const isKnown = (id: Combination) =>
      !partsOf(state).secrets.includes(id) || state.kit?.plays[id];
    return this.draw(
      'level',
      combinationsIn(state)
        .filter(isKnown)
        .map((id) => [id, 1] as const),
    );
  }

  /** One ware of the kind, or none if they have run out. */
  ware(kind: Pack['holds']): Ware[] {
    const { state, random } = this;
    switch (kind) {
      case 'joker': {
        const id = this.jokerForSale();
        const isFinished = random.below(partsOf(state).finishOdds) <= extra(state, 'finishChances');
        return id ? [{ kind, id, ...(isFinished && { finish: this.finish() }) }] : [];
      }
      case 'charm': {
        const id = this.charm();
        return id ? [{ kind, id }] : [];
      }
      case 'level': {
        const id = this.level();
        return id ? [{ kind, id }] : [];
      }
      case 'card': {
        const id = this.draw(
          kind,
          state.deck.map(({ card }) => [card, 1] as const),
        );
        return id ? [{ kind, id, face: { card: id, enhancement: random.pick(ENHANCEMENTS) } }] : [];
      }
    }
  }
}
