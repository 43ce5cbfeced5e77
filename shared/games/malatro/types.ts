import type { Card } from '../../cards.ts';
import type { Phrase } from '../../words/messages.ts';
import type { Career } from './career.ts';
import type { DeckId, Mode, Options, Stake, ChallengeId, SetId } from './info.ts';
import type {
  Blind,
  BossId,
  CharmObstacle,
  CharmView,
  Bonus,
  ItemId,
  PackId,
  PermitId,
  RewardId,
  Combination,
  CombinationView,
  Description,
  Enhancement,
  Face,
  HandCard,
  JokerView,
  Offer,
  OwnedJoker,
  Payout,
  ShownCard,
  Step,
} from './pieces.ts';
import type { messages } from './words/en/index.ts';

export type Phase = 'jokers' | 'blind' | 'round' | 'payout' | 'shop' | 'pack' | 'over';

/** Whether a Run is between two rounds. */
export const isBetweenRounds = (phase: Phase): boolean =>
  ['blind', 'payout', 'shop', 'pack'].includes(phase);

/** What a Run has besides its jokers, levels, cards and money. */
export interface Kit {
  deck: DeckId;
  stake: Stake;
  permits: PermitId[];
  charms: ItemId[];
  /** The strong charms used, whose costs stay. */
  lasting: ItemId[];
  /** The rewards that wait for the next round or shop. */
  passing: RewardId[];
  /** The blinds passed up, counted from 0 through the Run. */
  skipped: number[];
  /** How often each combination has been played. */
  plays: Partial<Record<Combination, number>>;
  /** The sets of jokers in play. All of them if it is left out. */
  sets?: SetId[];
  challenge?: ChallengeId;
}

/** What a round starts with. */
export interface Allowances {
  playsLeft: number;
  discardsLeft: number;
  handSize: number;
}

/** All that a score depends on, apart from the hand. */
export interface Position {
  /** The number of the edition that its pieces come from. */
  edition: number;
  kickers: boolean;
  jokers: OwnedJoker[];
  /** The boss whose rule is in force. */
  bossId: BossId | null;
  /** Of the combinations that the edition has. */
  levels: Partial<Record<Combination, number>>;
  money: number;
  /** Every card owned, sorted. */
  deck: Face[];
  playsLeft: number;
  discardsLeft: number;
  /** The combinations played in this round. */
  played: Combination[];
  /** Classic and the first edition have none. */
  kit?: Kit;
}

export interface CampaignView {
  /** The deck, stakes, permits, lasting costs and waiting rewards. */
  terms: Description[];
  charms: CharmView[];
  charmSlots: number;
  /** In the shop, the cards of the deck that are laid out for charms. */
  cards: Face[];
  pack: (Description<PackId> & { choices: Offer[] }) | null;
  isEndless: boolean;
  /** The first target of the next ante, as things stand. Null in the last. */
  nextAnteTarget: number | null;
  /** The cards that charms have added to the deck in this round, less those they removed. */
  resized: number;
  /** What this round began with, in an edition that keeps that. */
  dealtWith: Allowances | null;
  /** The rewards and charms in view that would do nothing as things stand. */
  idle: string[];
  /** What each offer, of the open pack or else of the shop, would have added to the last play. */
  gains: number[];
}

export interface RunView {
  antes: number;
  /** The blind being played or, in the shop, the one to come. */
  blind: Blind;
  /** The three blinds of its ante. */
  blinds: Blind[];
  /** What the last blind paid. */
  payout: Payout | null;
  shop: { offers: Offer[]; rerollCost: number } | null;
  enhancements: Record<Enhancement, Description>;
  /** Null in the first edition. */
  campaign: CampaignView | null;
}

export interface View extends Position {
  mode: Mode;
  phase: Phase;
  won: boolean;
  /** In the shop, that of the blind to come. */
  target: number;
  /** The target asked for in the options, which then never changes. */
  fixedTarget: number | null;
  /** The round's total. In the shop, that of the round just won. */
  total: number;
  /** In draw order, which is the order that moves count in. Empty between rounds. */
  hand: HandCard[];
  handSize: number;
  jokers: JokerView[];
  jokerSlots: number;
  /** The four jokers of Classic while they are being chosen, taken or not. */
  jokerChoices: JokerView[];
  /** The strongest first. */
  combinations: CombinationView[];
  /** The cards still to draw and any held face down, sorted. Between rounds, the whole deck. */
  unseen: Face[];
  pileCount: number;
  /** The cards still to draw, top first. Only the open view has it. */
  pile: Face[] | null;
  /** Of every round so far: the score that the record keeps. */
  points: number;
  bestPlay: number;
  roundsWon: number;
  /** Null in Classic. */
  run: RunView | null;
}

export interface Scored {
  type: 'scored';
  /** In the order of the hand. */
  cards: ShownCard[];
  /** The ids of the cards that count. */
  counting: number[];
  combination: Combination;
  level: number;
  steps: Step[];
  chips: number;
  mult: number;
  score: number;
  /** The round's total with this play, and its target. */
  total: number;
  target: number;
}

export type Event =
  | { type: 'joker-added'; joker: Description }
  | { type: 'joker-removed'; joker: Description }
  | { type: 'joker-moved'; joker: Description; from: number; to: number }
  /** It grew or faded, and `joker` has its new text. */
  | { type: 'joker-changed'; joker: Description }
  /** It faded to nothing and is gone. */
  | { type: 'joker-spent'; joker: Description }
  /** A round begins. `blind` is null in Classic. */
  | { type: 'dealt'; target: number; blind: Blind | null }
  | { type: 'drew'; cards: HandCard[] }
  | { type: 'discarded'; cards: ShownCard[] }
  | Scored
  /** The last blind of a Run pays nothing, and `won` follows. */
  | { type: 'blind-beaten'; blind: Blind; total: number; payout: Payout }
  /** `cards` are those picked for a change to the deck. */
  | { type: 'bought'; item: Description; price: number; cards: Face[] }
  | { type: 'sold'; joker: Description; price: number }
  | { type: 'rerolled'; price: number }
  | { type: 'skipped'; blind: Blind; reward: Description }
  | { type: 'collected'; total: number }
  | { type: 'opened'; pack: Description }
  /** `item` is null when nothing is taken from the pack, and `cards` holds a playing card taken. */
  | { type: 'picked'; item: Description | null; cards: Face[] }
  | { type: 'used'; item: Description; cards: Face[] }
  /** What a charm, a reward or a joker did, and the cards that the deck gained and lost by it. */
  | { type: 'changed'; source: Phrase; changes: Phrase[]; added: Face[]; removed: Face[] }
  | { type: 'endless' }
  | { type: 'won'; total: number; target: number }
  | { type: 'lost'; total: number; target: number };

export type Refusal =
  | { code: 'too-many-cards'; limit: number }
  | { code: 'too-many-jokers'; limit: number }
  | { code: 'invalid-card-index' }
  | { code: 'invalid-joker-index' }
  | { code: 'too-many-plays' }
  | { code: 'too-many-discards' }
  /** Also for a discard. `size` is how many cards were given. */
  | { code: 'invalid-play-size'; size: number }
  | { code: 'game-over' }
  /** `phase` lets the answer suggest what could be typed. */
  | { code: 'unknown-move'; phase: Phase }
  /** The move belongs to another phase than this one, or to the other mode. */
  | { code: 'wrong-phase'; phase: Phase }
  | { code: 'unknown-joker' }
  | { code: 'duplicate-joker'; name: Phrase }
  /** `enhancement` is there if one was named, and null for "plain". */
  | { code: 'not-in-hand'; card: Card; enhancement?: Enhancement | null }
  /** The card named could be any of these. */
  | { code: 'like-cards'; card: Card; enhancements: Enhancement[] }
  /** The card was named more often than the `count` of it that there are. */
  | { code: 'named-too-often'; card: Card; count: number }
  /** The text could select `card`, or discard what lies at `place`. */
  | { code: 'two-readings'; card: Card; place: number }
  /** There is no such offer, or it is sold. */
  | { code: 'invalid-offer' }
  | { code: 'not-enough-money'; price: number; money: number }
  /** A change to the deck takes 1 to `picks` of its own cards; other offers take none. */
  | { code: 'invalid-pick'; picks: number }
  | { code: 'too-many-charms'; limit: number }
  | { code: 'invalid-charm' }
  | { code: 'idle-charm'; name: Phrase; obstacle: CharmObstacle }
  /** The charm takes 1 to `picks` face-up cards, or none if that is 0. */
  | { code: 'invalid-charm-cards'; name: Phrase; picks: number }
  | { code: 'invalid-choice' }
  | { code: 'bound-joker'; name: Phrase }
  | { code: 'unskippable' };

export type Preview =
  /** A chosen card is face down. */
  | { kind: 'hidden' }
  | {
      kind: 'known';
      combination: Combination;
      level: number;
      /** The places in the hand of the cards that count. */
      counting: number[];
      /** The combination's own values, for those who turn the exact score off. */
      base: { chips: number; mult: number };
      chips: number;
      mult: number;
      score: number;
      /** Luck may add to it: the figures are those without any. */
      uncertain: boolean;
      /** By place in the row, all that each joker would add. Null for one that would not fire. */
      firing: (Bonus | null)[];
    };

/** The average total of a round against the ante's boss, without a move and with it. */
export interface Outlook {
  boss: Phrase;
  target: number;
  before: number;
  after: number;
}

export type Why =
  /** The play reaches the target. */
  | { code: 'wins-now'; combination: Combination; score: number }
  /** No play of the face-up cards scores more. */
  | { code: 'best-score'; combination: Combination; score: number }
  /** Another play scores more now, but this one, keeping `kept`, does better over the round. */
  | { code: 'plays-and-keeps'; combination: Combination; score: number; kept: Face[] }
  /** After this discard the best play is `combination` or stronger with this chance, and averages `score`. */
  | { code: 'draws-to'; combination: Combination; chance: number; score: number; kept: Face[] }
  /** The play includes `count` face-down cards, which are replaced by new ones. */
  | { code: 'plays-unseen'; count: number }
  /** These jokers, by name and perhaps none, have the best chance against their target. */
  | { code: 'best-jokers'; jokers: Phrase[]; target: number }
  /** Buying `name`, and then any `partner`, takes an average round against the ante's boss so far. */
  | ({ code: 'strengthens'; name: Phrase; partner: Phrase | null } & Outlook)
  /** The same once `name` has grown for some `rounds`. */
  | ({ code: 'grows'; name: Phrase; rounds: number } & Outlook)
  /** `name` is bought for what it will earn or grow into, rather than for the next round. */
  | { code: 'pays-later'; name: Phrase }
  /** Selling `name` makes room or money for `wanted`, which is worth more. */
  | { code: 'makes-room'; name: Phrase; wanted: Phrase }
  /** The price of `name` is worth more than what it adds. */
  | { code: 'not-missed'; name: Phrase }
  /** Moving `name` takes the expected total of a round from `before` to `after`. */
  | { code: 'better-order'; name: Phrase; before: number; after: number }
  /** Fresh offers are likely to be worth more than any of these, even after the reroll's price. */
  | { code: 'look-again'; price: number }
  /** No offer within reach is worth its price. The money held earns `interest` a round. */
  | { code: 'save-money'; money: number; interest: number }
  /** With `name` moved or used, and perhaps more after it, a play surely reaches the target. */
  | { code: 'order-wins' | 'charm-wins'; name: Phrase; score: number }
  /** Using `name` takes the chance of beating the blind from `before` to `after`. */
  | { code: 'rescues'; name: Phrase; before: number; after: number }
  /** `name` is kept for a round that goes badly. */
  | { code: 'in-reserve'; name: Phrase }
  /** The best of what `name` holds is likely to be worth its price. */
  | { code: 'worth-opening'; name: Phrase }
  /** Whether `reward` is worth more than the blind's pay and its shop. */
  | { code: 'worth-skipping' | 'worth-playing'; reward: Phrase }
  | { code: 'nothing-wanted' | 'only-move' };

/** What the worse move comes to. */
export type Lack =
  /** It leaves `left` to be made, with `plays` plays. */
  | { code: 'scores'; combination: Combination; score: number; left: number; plays: number }
  | Extract<Why, { code: 'draws-to' }>
  /** Between rounds. A gamble, such as a pack, may yet add to `after`. */
  | ({ code: 'leaves'; money: number; isGamble: boolean } & Outlook)
  /** Only the playouts speak against it. */
  | { code: 'wins-less'; chance: number; bestChance: number };

/** `chanceOf` says what the advice's chances are of winning. Endless play has only a next boss. */
export type Reason = Why & {
  move: string;
  over?: string;
  lack?: Lack;
  chanceOf: 'round' | 'blind' | 'run' | 'next-boss';
};

export interface Malatro {
  options: Options;
  view: View;
  event: Event;
  refusal: Refusal;
  reason: Reason;
  preview: Preview;
  career: Career;
}

type English = typeof messages;

declare module '../index.ts' {
  interface GameMap {
    malatro: Malatro;
  }
}

declare module '../../words/messages.ts' {
  interface Messages extends English {}
}
