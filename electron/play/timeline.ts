import type { AnyGame } from '../../shared/games/index.ts';
import { ownSeatIn, peopleIn, type Seats } from '../../shared/seats.ts';
import type { LogEntry } from '../../shared/table.ts';
import type { Game, Passage } from '../games/contract.ts';

const LOG_LENGTH = 200;

interface Step {
  seat: number;
  move: string;
  /** Made without deciding anything, such as a skip. */
  routine: boolean;
  /** A person's choice, which Undo takes back. */
  choice: boolean;
  /** A choice of the seat whose result is kept. */
  decision: boolean;
  /** It passed up a play out of turn, which no other seat may learn. */
  secret: boolean;
  /** It played on from the game's end. */
  startsEndless: boolean;
  events: readonly AnyGame['event'][];
  /** The position after the move. */
  state: unknown;
}

const isChoice = (step: Step) => step.choice;

/** The positions of one game in order, with undo and redo. */
export class Timeline {
  readonly steps: Step[] = [];
  /** What Redo would bring back, in order. */
  undone: Step[] = [];
  private readonly rules: Game;
  private readonly ownSeat: number;
  private readonly people: number[];
  private readonly origin: unknown;

  constructor(rules: Game, seats: Seats, origin: unknown) {
    this.rules = rules;
    this.ownSeat = ownSeatIn(seats);
    this.people = peopleIn(seats);
    this.origin = origin;
  }

  get state(): unknown {
    return this.stateAt(this.steps.length);
  }

  /** The seat to move, or null at the game's end. */
  get toAct(): number | null {
    return this.rules.isAnyonesMove?.(this.state) ? this.ownSeat : this.rules.toAct(this.state);
  }

  stateAt(position: number): unknown {
    return this.steps[position - 1]?.state ?? this.origin;
  }

  get passages(): Passage[] {
    return [{ state: this.origin, events: [] }, ...this.steps];
  }

  /** The latest events up to a position. */
  logAt(position: number): LogEntry[] {
    const events = this.steps.slice(0, position).flatMap((step) => step.events);
    return events.map((event, number) => ({ number, event })).slice(-LOG_LENGTH);
  }

  /** The steps that every seat knows of. */
  get openSteps(): Step[] {
    return this.steps.filter((step) => !step.secret);
  }

  /** The number in the log of what came after the seat's last turn. */
  logAfterTurnOf(seat: number): number {
    const steps = this.openSteps;
    // The turn that the seat is in the middle of is not its last.
    const begun = steps.findLastIndex((step) => step.seat !== seat);
    const ended = steps.findLastIndex(
      (step, place) =>
        place < begun &&
        step.seat === seat &&
        !this.rules.isAnyonesMove?.(steps[place - 1]?.state ?? this.origin),
    );
    return steps.slice(0, ended + 1).flatMap((step) => step.events).length;
  }

  eventsSince(position: number): AnyGame['event'][] {
    return this.steps.slice(position).flatMap((step) => step.events);
  }

  /** Makes the move, or says why the rules refuse it. */
  play(move: string): AnyGame['refusal'] | null {
    const before = this.state;
    const played = this.rules.play(before, move);
    if (!played.ok) return played.refusal;

    const seat = this.toAct ?? this.ownSeat;
    const routine = this.rules.routineMove(before) !== null;
    const startsEndless = this.toAct === null;
    const decision = seat === this.ownSeat && !routine && !startsEndless;
    const choice = this.people.includes(seat) && !routine && !startsEndless;
    const { events, state } = played;
    const secret = events.length === 0 && this.rules.outOfTurn?.isAsking(before) === true;
    this.steps.push({
      seat,
      move,
      routine,
      choice,
      decision,
      secret,
      startsEndless,
      events,
      state,
    });
    this.undone = [];
    return null;
  }

  /** The latest step that cannot be undone, such as the end of a hand. */
  private get lastBreak(): number {
    return this.steps.findLastIndex(
      (step) => step.startsEndless || step.events.some((event) => this.rules.stopsUndo(event)),
    );
  }

  /** The position at which play went on from the game's end, or 0 if it never did. */
  get endlessStart(): number {
    return this.steps.findIndex((step) => step.startsEndless) + 1;
  }

  get isAtBreak(): boolean {
    return this.steps.length > 0 && this.lastBreak === this.steps.length - 1;
  }

  /** Whether the last move left an interval, and nothing has been tried since. */
  private get hasJustResumed(): boolean {
    const before = this.stateAt(this.steps.length - 1);
    const wasPaused = this.rules.toAct(before) !== null && this.rules.isInterval?.(before);
    return this.isAtBreak && !this.canRedo && wasPaused === true;
  }

  /** The place of the step that Undo goes back before. */
  get lastChoice(): number {
    return this.steps.findLastIndex(isChoice);
  }

  get canUndo(): boolean {
    return this.lastChoice > this.lastBreak || this.hasJustResumed;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  undo(): void {
    if (this.canUndo) this.undone.unshift(...this.steps.splice(this.lastChoice));
  }

  /** Brings back one choice, and what followed it before the next. */
  redo(): void {
    const next = this.undone.findIndex((step, place) => place > 0 && isChoice(step));
    this.steps.push(...this.undone.splice(0, next < 0 ? this.undone.length : next));
  }

  /** Makes these moves ready for Redo, as far as the rules accept them. */
  holdForRedo(moves: readonly string[]): void {
    const position = this.steps.length;
    for (const move of moves) if (this.play(move)) break;
    this.undone = this.steps.splice(position);
  }
}
