import type { Card } from '../../../shared/cards.ts';
import type { Mode } from '../../../shared/games/malatro/info.ts';
import type {
  BossId,
  Combination,
  Face,
  FinishId,
  ItemId,
  JokerId,
  PackId,
  Payout,
  PermitId,
  RewardId,
  ShownCard,
} from '../../../shared/games/malatro/pieces.ts';
import type {
  Event,
  Kit,
  Malatro,
  Phase,
  Position,
  Refusal,
  Allowances,
} from '../../../shared/games/malatro/types.ts';
import type { Played } from '../contract.ts';
import { partsOf } from './editions/index.ts';

export interface Held extends ShownCard {
  faceDown: boolean;
}

/** Something for sale, or in a pack. */
export type Ware =
  | { kind: 'joker'; id: JokerId; finish?: FinishId }
  | { kind: 'level'; id: Combination }
  | { kind: 'change'; id: ItemId; cards: Face[] }
  | { kind: 'charm'; id: ItemId }
  | { kind: 'pack'; id: PackId }
  | { kind: 'permit'; id: PermitId }
  | { kind: 'card'; id: Card; face: Face };

export interface Shop {
  wares: Ware[];
  sold: number[];
  rerolls: number;
  /** The cards of the deck that are laid out for charms. */
  cards?: Face[];
}

/** Enough to score a play again with other pieces. */
interface LastPlay extends Pick<Position, 'played' | 'playsLeft' | 'discardsLeft'> {
  cards: Face[];
  held: Face[];
}

/** What a Run keeps besides its kit, from the second edition on. */
interface Campaign {
  pack: { id: PackId; wares: Ware[] } | null;
  /** For the blinds that can be skipped, in their order. */
  rewards: RewardId[];
  /** The last ante whose permit was bought, or 0. */
  permitSoldIn: number;
  richest: number;
  isEndless: boolean;
  /** The cards that charms have added to the deck in this round, less those they removed. */
  resized?: number;
  dealtWith?: Allowances;
  lastPlay?: LastPlay;
  /** The uses of every piece met, under a key such as `joker:twins`. */
  diary: Record<string, number>;
}

export interface State extends Position {
  mode: Mode;
  seed: number;
  fixedTarget: number | null;
  phase: Phase;
  won: boolean;
  total: number;
  hand: Held[];
  handSize: number;
  /** Top first. */
  pile: Face[];
  /** Played or discarded in this round. */
  spent: Face[];
  /** How many cards the game has drawn, which is the next card's id. */
  drawn: number;
  /** The sum of every play in the game. */
  points: number;
  bestPlay: number;
  roundsWon: number;
  /** The boss of each ante. Empty in Classic. */
  bosses: BossId[];
  payout: Payout | null;
  shop: Shop | null;
  campaign?: Campaign;
}

export type CampaignState = State & { kit: Kit; campaign: Campaign };

export const isCampaign = (state: State): state is CampaignState => state.campaign !== undefined;

/** Keeps a note in the campaign, if the edition does. */
export function noting(state: State, note: Pick<Campaign, 'dealtWith' | 'lastPlay'>): State {
  if (!isCampaign(state) || !partsOf(state).remembers) return state;
  return { ...state, campaign: { ...state.campaign, ...note } };
}

export type Outcome = Played<Malatro, State>;

export function accept(state: State, ...events: Event[]): Outcome {
  return { ok: true, state, events };
}

export function refuse(refusal: Refusal): Outcome {
  return { ok: false, refusal };
}

export function refuseInPhase({ phase }: State): Outcome {
  return refuse(phase === 'over' ? { code: 'game-over' } : { code: 'wrong-phase', phase });
}

/** Carries on from an accepted outcome, and gathers the events of both. */
export function andThen(outcome: Outcome, next: (state: State) => Outcome): Outcome {
  if (!outcome.ok) return outcome;
  const after = next(outcome.state);
  return after.ok ? accept(after.state, ...outcome.events, ...after.events) : after;
}
