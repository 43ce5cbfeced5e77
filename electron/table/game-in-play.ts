import { randomUUID } from 'node:crypto';
import type { Result } from '../../shared/contract.ts';
import { infoOf, type AnyGame } from '../../shared/games/index.ts';
import { wasPlayed, type Mark, type Meetings, type Outcome } from '../../shared/record.ts';
import { isWatched, ownSeatIn, personIn } from '../../shared/seats.ts';
import { deriveSeed } from '../games/chance.ts';
import type { Game } from '../games/contract.ts';
import { rulesOf } from '../games/index.ts';
import type { StoredGame } from '../record/index.ts';
import { meetingsAt } from './meetings.ts';
import type { Timeline } from './timeline.ts';

/** What is stored of a game besides its play. */
type GameHeader = Omit<StoredGame, 'moves' | 'undone' | 'state' | 'ending'>;

interface Circumstances {
  practice?: boolean;
  earlierMoves?: string[];
  ending?: StoredGame['ending'];
  resumedFrom?: GameInPlay['resumedFrom'];
}

/** A win has one encore, and this is how every copy of the record knows it. */
export const encoreIdOf = (id: string): string => `${id}+`;

/** One game, from its deal to its end. */
export class GameInPlay {
  readonly header: GameHeader;
  readonly rules: Game;
  readonly timeline: Timeline;

  /** Off the record: never saved. */
  readonly practice: boolean;
  /** Set if its saved moves and position disagreed, until the player has been told. */
  resumedFrom: 'position' | 'moves' | null;

  /** Moves that could not be replayed, which come before the timeline. */
  private readonly earlierMoves: readonly string[];
  private ending: StoredGame['ending'];

  constructor(
    header: GameHeader,
    timeline: Timeline,
    { practice = false, earlierMoves = [], ending = null, resumedFrom = null }: Circumstances = {},
  ) {
    this.header = header;
    this.rules = rulesOf(header.game);
    this.timeline = timeline;
    this.resumedFrom = resumedFrom;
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
    const isApart = this.practice || this.isMarked('demo') || this.isMarked('endless');
    return !isWatched(this.header.seats) && !isApart;
  }

  /** Whether the player has a stake in it that the demo would take away. */
  get atStake(): boolean {
    const hasDecided = this.timeline.steps.some(({ decision }) => decision);
    return this.counts && (this.header.daily !== null || hasDecided);
  }

  /** The sum that goes toward the game's high score. */
  get points(): number {
    return this.counts ? (this.rules.points?.(this.state, ownSeatIn(this.header.seats)) ?? 0) : 0;
  }

  /** What the screen may show: everything with cheats or at the end, else the player's view. */
  get shownView(): AnyGame['view'] {
    const seat = personIn(this.header.seats);
    const isOpen = this.isMarked('cheats') || this.toAct === null;
    return isOpen ? this.rules.openView(this.state, seat) : this.rules.view(this.state, seat);
  }

  /** What the player's seat may know, cheats or not. */
  get ownView(): AnyGame['view'] {
    return this.viewOf(ownSeatIn(this.header.seats));
  }

  viewOf(seat: number): AnyGame['view'] {
    return this.rules.view(this.state, seat);
  }

  /** The same deal and position always give the same seed, so that a deal replays alike. */
  seedFor(purpose: string): number {
    return deriveSeed(this.header.deal, purpose, this.timeline.steps.length);
  }

  isMarked(mark: Mark): boolean {
    return this.header.marks.includes(mark);
  }

  mark(mark: Mark): void {
    if (!this.isMarked(mark)) this.header.marks = [...this.header.marks, mark];
  }

  end(outcome: Outcome): void {
    const { score, tallies } = this.result;
    const endedAt = Date.now();
    this.ending = { outcome: this.counts ? outcome : 'uncounted', endedAt, score, tallies };
    if (wasPlayed(this.ending.outcome)) this.ending.meetings = this.meetings(outcome === 'won');
  }

  private meetings(won: boolean): Meetings | undefined {
    const { game, options, seats } = this.header;
    const { seating, lowestWins } = infoOf(game);
    const { teams } = seating(options);
    const resultOf = this.isMarked('conceded')
      ? null
      : (seat: number) => this.rules.result(this.state, seat);
    const meetings = meetingsAt({ seats, teams, lowestWins, won, resultOf });
    return meetings.length > 0 ? meetings : undefined;
  }

  /** Goes on as a new game that does not count. Returns the player's own, ended as abandoned. */
  leaveToDemo(): StoredGame {
    this.end('abandoned');
    const abandoned = this.toStored();
    this.ending = null;
    Object.assign(this.header, { id: randomUUID(), daily: null, credits: [] });
    this.mark('demo');
    return abandoned;
  }

  /** The move that would play on from this game's win. */
  get encoreMove(): string | null {
    return this.hasEnded && !this.practice ? (this.rules.encore?.(this.state) ?? null) : null;
  }

  /** Hands its timeline to a new game that plays on, uncounted. Null if there is no going on. */
  encore(): GameInPlay | null {
    const move = this.encoreMove;
    const { timeline } = this;
    if (move === null || timeline.play(move)) return null;

    const id = encoreIdOf(this.header.id);
    const header = { ...this.header, id, daily: null, credits: [], startedAt: Date.now() };
    const encore = new GameInPlay(header, timeline, { earlierMoves: [...this.earlierMoves] });
    encore.mark('endless');
    return encore;
  }

  /** The win that an encore began with belongs to the game before it. */
  get won(): boolean {
    return !this.isMarked('conceded') && !this.isMarked('endless') && this.result.won;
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
