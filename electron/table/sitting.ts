import { randomUUID } from 'node:crypto';
import { catalogue } from '../../shared/games/index.ts';
import type { Mark, Outcome } from '../../shared/record.ts';
import { deriveSeed } from '../games/chance.ts';
import { PLAYER, type Game } from '../games/contract.ts';
import { games } from '../games/index.ts';
import type { StoredGame } from '../record/index.ts';
import { isDecision, replay, Timeline } from './timeline.ts';

/** What is stored of a game besides its play. */
export type Particulars = Omit<StoredGame, 'moves' | 'undone' | 'state' | 'ending'>;

interface Circumstances {
  practice?: boolean;
  earlierMoves?: string[];
  ending?: StoredGame['ending'];
}

/** One game, from its deal to its end. */
export class Sitting {
  readonly particulars: Particulars;
  readonly rules: Game;
  readonly timeline: Timeline;
  readonly watched: boolean;
  /** Off the record: never saved. */
  readonly practice: boolean;
  /** Moves made under older rules, which come before the timeline. */
  private readonly earlierMoves: readonly string[];
  private ending: StoredGame['ending'];

  constructor(
    particulars: Particulars,
    timeline: Timeline,
    { practice = false, earlierMoves = [], ending = null }: Circumstances = {},
  ) {
    this.particulars = particulars;
    this.rules = games[particulars.game];
    this.timeline = timeline;
    this.watched = catalogue[particulars.game].isWatched(particulars.options);
    this.practice = practice;
    this.earlierMoves = earlierMoves;
    this.ending = ending;
  }

  get state(): unknown {
    return this.timeline.state;
  }

  /** The seat to move, or null once the game is over, conceded or abandoned. */
  get toAct(): number | null {
    return this.ending ? null : this.rules.toAct(this.state);
  }

  get counts(): boolean {
    return !this.watched && !this.practice && !this.isMarked('demo');
  }

  /** Whether the player has a stake in it that the demo would take away. */
  get atStake(): boolean {
    return this.counts && (this.particulars.daily !== null || this.timeline.steps.some(isDecision));
  }

  /** The sum that goes toward the game's high score. */
  get points(): number {
    return this.counts ? (this.rules.points?.(this.state) ?? 0) : 0;
  }

  /** What the screen may show: everything with cheats or at the end, else the player's view. */
  get shownView(): unknown {
    const seat = this.watched ? null : PLAYER;
    const isOpen = this.isMarked('cheats') || this.toAct === null;
    return isOpen ? this.rules.openView(this.state, seat) : this.rules.view(this.state, seat);
  }

  viewOf(seat: number): unknown {
    return this.rules.view(this.state, seat);
  }

  /** The same deal and position always give the same seed, so that a deal replays alike. */
  seedFor(purpose: string): number {
    return deriveSeed(this.particulars.deal, purpose, this.timeline.steps.length);
  }

  isMarked(mark: Mark): boolean {
    return this.particulars.marks.includes(mark);
  }

  mark(mark: Mark): void {
    if (!this.isMarked(mark)) this.particulars.marks = [...this.particulars.marks, mark];
  }

  end(outcome: Outcome): void {
    const { score, tallies } = this.rules.result(this.state);
    const endedAt = Date.now();
    this.ending = { outcome: this.counts ? outcome : 'uncounted', endedAt, score, tallies };
  }

  /** Goes on as a new game that does not count. Returns the player's own, ended as abandoned. */
  leaveToDemo(): StoredGame {
    this.end('abandoned');
    const abandoned = this.toStored();
    this.ending = null;
    Object.assign(this.particulars, { id: randomUUID(), daily: null, credits: [] });
    this.mark('demo');
    return abandoned;
  }

  get won(): boolean {
    return !this.isMarked('conceded') && this.rules.result(this.state).won;
  }

  toStored(): StoredGame {
    const moves = [...this.earlierMoves, ...this.timeline.steps.map((step) => step.move)];
    const undone = this.timeline.undone.map((step) => step.move);
    return { ...this.particulars, moves, undone, state: this.state, ending: this.ending };
  }
}

/** Takes up a saved game. Null if it makes no sense to the rules. */
export function resumeSitting(stored: StoredGame): Sitting | null {
  const rules: Game = games[stored.game];
  try {
    // Replaying brings back the log and Undo. Under other rules only the state can be trusted.
    const isCurrent = stored.rulesVersion === rules.rulesVersion;
    const timeline = isCurrent ? replay(rules, stored) : new Timeline(rules, stored.state);
    if (!timeline) return null;

    if (isCurrent) timeline.holdForRedo(stored.undone);

    const { ending } = stored;
    const earlierMoves = isCurrent ? [] : stored.moves;
    const sitting = new Sitting(stored, timeline, { earlierMoves, ending });
    const isStuck = !ending && rules.legalMoves(sitting.state).length === 0;
    return sitting.shownView && !isStuck ? sitting : null;
  } catch {
    return null;
  }
}
