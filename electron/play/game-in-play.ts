import { randomUUID } from 'node:crypto';
import type { Result } from '../../shared/contract.ts';
import type { Glance } from '../../shared/daily.ts';
import { dayNumber } from '../../shared/daily.ts';
import { infoOf, type AnyGame } from '../../shared/games/index.ts';
import {
  earnsFeats,
  wasPlayed,
  type Flag,
  type Opponents,
  type Outcome,
  localDay,
} from '../../shared/record.ts';
import { isOwnersSide, isShared, ownerIn, ownSeatIn, personIn } from '../../shared/seats.ts';
import { deriveSeed } from '../games/random.ts';
import type { Game } from '../games/contract.ts';
import { rulesOf } from '../games/index.ts';
import { resultAfter } from '../games/past.ts';
import type { StoredGame } from '../record/index.ts';
import { NO_HANDOVER } from './handover.ts';
import { opponentsAt } from './opponents.ts';
import type { Timeline } from './timeline.ts';

/** What is stored of a game besides its play. */
type GameHeader = Omit<StoredGame, 'moves' | 'undone' | 'state' | 'ending'>;

interface Circumstances {
  practice?: boolean;
  earlierMoves?: string[];
  ending?: StoredGame['ending'];
  hasLostLog?: boolean;
}

/** A win has one Endless game. Its id is derived, so that a Merge does not make two. */
export const endlessIdOf = (id: string): string => `${id}+`;

/** One game, from its deal to its end. */
export class GameInPlay {
  readonly header: GameHeader;
  readonly rules: Game;
  readonly timeline: Timeline;

  /** Off the record: never saved. */
  readonly practice: boolean;
  /** Set if its saved moves and position disagreed, until the player has been told. */
  hasLostLog: boolean;
  handover = NO_HANDOVER;

  /** Moves that could not be replayed, which come before the timeline. */
  private readonly earlierMoves: readonly string[];
  private ending: StoredGame['ending'];

  constructor(
    header: GameHeader,
    timeline: Timeline,
    { practice = false, earlierMoves = [], ending = null, hasLostLog = false }: Circumstances = {},
  ) {
    this.header = header;
    this.rules = rulesOf(header.game);
    this.timeline = timeline;
    this.hasLostLog = hasLostLog;
    this.practice = practice;
    this.earlierMoves = earlierMoves;
    this.ending = ending;
  }

  get state(): unknown {
    return this.timeline.state;
  }

  get hasEnded(): boolean {
    return this.ending !== null;
  }

  /** The seat to move, or null once the game is over, conceded or abandoned. */
  get toAct(): number | null {
    return this.ending ? null : this.timeline.toAct;
  }

  get counts(): boolean {
    const isApart = this.practice || this.hasFlag('demo') || this.hasFlag('endless');
    const { concededBy } = this.handover;
    // A rival who leaves has not beaten the owner, nor been beaten.
    const isBrokenOff = concededBy !== null && !this.isOwnersSide(concededBy);
    return ownerIn(this.header.seats) !== null && !isApart && !isBrokenOff;
  }

  /** Whether starting the demo would cost the player a result or a daily try. */
  get atStake(): boolean {
    return this.counts && (this.header.daily !== null || this.isBegun);
  }

  /** Whether the owner's side has ever chosen a move, or asked the coach for one. */
  private get isBegun(): boolean {
    const { timeline, header, earlierMoves } = this;
    const hasChosen = timeline.openSteps.some(
      ({ seat, choice }) => choice && this.isOwnersSide(seat),
    );
    // Among several people, a hint taken out of turn is a secret that this would give away.
    const hasAsked = this.hasFlag('hints') && !isShared(header.seats);
    // Undone moves leave only the flag, and they count too.
    return hasChosen || hasAsked || this.hasFlag('undo') || earlierMoves.length > 0;
  }

  /** Null unless it is a daily deal that the player has only looked at. */
  get glance(): Glance | null {
    if (this.header.daily === null || this.isBegun) return null;
    return this.hasFlag('seen') ? 'later-try' : 'first-try';
  }

  /** The sum that goes toward the game's high score. */
  get points(): number {
    return this.counts ? (this.rules.points?.(this.state, ownSeatIn(this.header.seats)) ?? 0) : 0;
  }

  /** A view that is safe to show to whoever is at the computer. */
  get shownView(): AnyGame['view'] {
    const { seats } = this.header;
    return this.shownTo(isShared(seats) ? null : personIn(seats));
  }

  /** Everything at the end, or with cheats unless the curtain is down. Else the seat's view. */
  shownTo(seat: number | null): AnyGame['view'] {
    const cheats = this.hasFlag('cheats') && (seat !== null || !isShared(this.header.seats));
    return cheats || this.toAct === null
      ? this.rules.openView(this.state, seat)
      : this.viewOf(seat);
  }

  /** What the seat to act may know, cheats or not. */
  get actorsView(): AnyGame['view'] {
    return this.viewOf(this.toAct);
  }

  viewOf(seat: number | null): AnyGame['view'] {
    return this.rules.view(this.state, seat);
  }

  /** The same deal and position always give the same seed, so that a deal replays alike. */
  seedFor(purpose: string): number {
    return deriveSeed(this.header.deal, purpose, this.timeline.steps.length);
  }

  hasFlag(flag: Flag): boolean {
    return this.header.flags.includes(flag);
  }

  addFlag(flag: Flag): void {
    if (!this.hasFlag(flag)) this.header.flags = [...this.header.flags, flag];
  }

  /** A rival's hint or Undo does not flag the owner's game as assisted. */
  flagHelp(flag: 'hints' | 'undo', seat: number | null): void {
    if (seat !== null && this.isOwnersSide(seat)) this.addFlag(flag);
  }

  concede(seat: number | null): void {
    this.handover = { ...this.handover, concededBy: seat };
    this.addFlag('conceded');
    this.end('lost');
  }

  /** Ends it unfinished. A glance at a daily deal spends the day's first try, and nothing more. */
  leave(): void {
    this.end(this.glance ? 'uncounted' : 'abandoned');
  }

  end(outcome: Outcome): void {
    const seat = ownSeatIn(this.header.seats);
    const { score, tallies, feats } = resultAfter(this.rules, this.timeline.passages, seat);
    const endedAt = Date.now();
    const { daily } = this.header;
    // A deal that runs on past midnight still belongs to its day.
    if (daily !== null && dayNumber(localDay(endedAt)) > dayNumber(daily) + 1) this.addFlag('late');
    this.ending = { outcome: this.counts ? outcome : 'uncounted', endedAt, score, tallies };
    if (feats.length > 0 && earnsFeats(this.header.flags)) this.ending.feats = feats;
    if (wasPlayed(this.ending.outcome)) this.ending.opponents = this.opponents(outcome === 'won');
  }

  private opponents(won: boolean): Opponents | undefined {
    const { game, options, seats } = this.header;
    const { seating, lowestWins } = infoOf(game);
    const { teams } = seating(options);
    const resultOf = this.hasFlag('conceded')
      ? null
      : (seat: number) => this.rules.result(this.state, seat);
    const opponents = opponentsAt({ seats, teams, lowestWins, won, resultOf });
    return opponents.length > 0 ? opponents : undefined;
  }

  /** Continues as a new, uncounted game in the same slot. Returns the original, now abandoned. */
  leaveToDemo(): StoredGame {
    this.leave();
    const left = this.toStored();
    this.ending = null;
    Object.assign(this.header, { id: randomUUID(), highScoreHands: [] });
    this.addFlag('demo');
    return left;
  }

  /** The move that would play on from this game's win. */
  get endlessMove(): string | null {
    return this.hasEnded && !this.practice ? (this.rules.endlessMove?.(this.state) ?? null) : null;
  }

  /** Hands its timeline to a new game that plays on, uncounted. Null if there is no going on. */
  startEndless(): GameInPlay | null {
    const move = this.endlessMove;
    const { timeline } = this;
    if (move === null || timeline.play(move)) return null;

    const id = endlessIdOf(this.header.id);
    const header = { ...this.header, id, daily: null, highScoreHands: [], startedAt: Date.now() };
    const endless = new GameInPlay(header, timeline, { earlierMoves: [...this.earlierMoves] });
    endless.addFlag('endless');
    return endless;
  }

  /** The win that Endless began with belongs to the game before it. */
  get won(): boolean {
    return !this.hasFlag('conceded') && !this.hasFlag('endless') && this.result.won;
  }

  get winners(): number[] {
    if (this.timeline.toAct !== null) return [];
    return [...this.header.seats.keys()].filter((seat) => this.rules.result(this.state, seat).won);
  }

  private isOwnersSide(seat: number): boolean {
    const { game, options, seats } = this.header;
    return isOwnersSide(seat, seats, infoOf(game).seating(options).teams);
  }

  private get result(): Result {
    return this.rules.result(this.state, ownSeatIn(this.header.seats));
  }

  toStored(): StoredGame {
    const moves = [...this.earlierMoves, ...this.timeline.steps.map((step) => step.move)];
    const undone = this.timeline.undone.map((step) => step.move);
    return { ...this.header, moves, undone, state: this.state, ending: this.ending };
  }
}
