import type { Action, ActReply, ActRequest } from '../../shared/actions.ts';
import { obstacleTo } from '../../shared/commands.ts';
import type { Reply } from '../../shared/ipc.ts';
import { noLift, outOfTurn } from '../../shared/obstacles.ts';
import { personIn, withDemoPlayer, type Seats } from '../../shared/seats.ts';
import { paceOf } from '../../shared/settings.ts';
import type { Answer, Cause, Phase, Snapshot } from '../../shared/table.ts';
import type { TaskGroup } from '../background/pool.ts';
import { Curtain } from './curtain.ts';
import type { GameInPlay } from './game-in-play.ts';
import { seekHint } from './hint.ts';
import { scheduleNext } from './next-move.ts';
import { answerAtOnce } from './out-of-turn.ts';
import { pauseForLanding, phaseOf } from './pace.ts';
import { refuse, refuseIf } from './refusals.ts';
import type { SavedGames } from './saved-games.ts';
import type { ScheduledMove } from './scheduled-move.ts';
import { snapshotOf } from './snapshot.ts';
import type { ScreenOwner, Services } from './services.ts';
import { readTyped, replyTo, type Typed } from './typing.ts';

type Change = Pick<Snapshot, 'revision' | 'cause' | 'fresh'>;

interface TableServices extends Services {
  saved: SavedGames;
  startEndless(id: string): Answer;
}

/** Shared by all tables, so that a game that is left and taken up again repeats no revision. */
let lastRevision = 0;

/** Runs the game on screen: whose move it is, the pace, undo, hints and the demo. */
export class Table implements ScreenOwner {
  readonly inPlay: GameInPlay;
  private readonly services: TableServices;
  private readonly curtain: Curtain;
  private readonly tasks: TaskGroup;
  private publish: (snapshot: Snapshot) => void = () => {};
  private change: Change = { revision: ++lastRevision, cause: 'opened', fresh: [] };
  private scheduled: ScheduledMove | null = null;
  /** Whether the board is still playing out the last move. */
  private isBoardBusy = false;
  private isCleared = false;
  private hint: Snapshot['hint'] = null;
  /** Who plays each seat now, which in a demo is not who sits there. */
  private players: Seats;
  private shown: Snapshot;

  constructor(inPlay: GameInPlay, services: TableServices) {
    this.inPlay = inPlay;
    this.services = services;
    this.curtain = new Curtain(inPlay);
    this.tasks = services.pool.group('now');
    this.players = inPlay.header.seats;
    this.shown = this.snapshot;
  }

  enter(show: (snapshot: Snapshot) => void): void {
    const { inPlay, services } = this;
    if (inPlay.hasLostLog) services.notify({ kind: 'lost-log' });
    inPlay.hasLostLog = false;
    services.saved.noteSeated(inPlay.practice ? null : inPlay);
    this.publish = show;
    this.run();
  }

  leave(): void {
    if (this.inPlay.toAct === null) this.services.saved.endingSeen();
    this.stop();
    // Coming back to this table must not play its last move again.
    this.change = { ...this.change, cause: 'opened', fresh: [] };
  }

  /** Shows the position, and schedules whatever move comes next without the player. */
  private run(): void {
    this.stop();
    const { inPlay, curtain, phase, players, services, tasks } = this;
    this.scheduled = scheduleNext(
      { inPlay, curtain, phase, players, speed: services.settings.current.speed },
      { ...services, tasks, make: (move) => this.make(move), putAway: () => this.putAway() },
    );
    if (this.isBoardBusy) this.scheduled?.hold(true);
    this.show();
  }

  private stop(): void {
    this.scheduled?.cancel();
    this.scheduled = null;
    this.tasks.cancel();
    if (this.hint === 'thinking') this.hint = null;
  }

  /** Applies a new pace. During a decision that would only cancel a pending hint. */
  followPace(): void {
    if (this.phase !== 'deciding') this.run();
  }

  /** No move comes by itself while the board plays out the one before. */
  waitForBoard(id: string, isBusy: boolean): void {
    if (id !== this.inPlay.header.id || isBusy === this.isBoardBusy) return;
    this.isBoardBusy = isBusy;
    this.scheduled?.hold(isBusy);
  }

  /** Called when the page reloads, since someone else may be at the computer. */
  dropCurtain(): void {
    if (!this.curtain.isUp) return;
    this.curtain.isUp = false;
    // There is nothing to save, and saving would bring back a game that has been cleared.
    this.present('curtain');
  }

  /** For when the record has been cleared, which takes an ended game with it. */
  noticeClearing(): void {
    if (!this.inPlay.hasEnded || this.inPlay.practice) return;
    this.isCleared = true;
    this.show();
  }

  preview(move: string): Reply<'preview'> {
    return this.inPlay.rules.preview?.(this.inPlay.viewOf(this.curtain.viewer), move) ?? null;
  }

  /** The player's one way to change the game. A request that comes twice, or late, does nothing. */
  act({ id, revision, action }: ActRequest): ActReply {
    // These two apply to the whole game, so a computer's move meanwhile does not outdate them.
    const isTimeless = action.type === 'concede' || action.type === 'demo';
    const isAimedHere = isTimeless || revision === this.change.revision;
    if (id !== this.inPlay.header.id || !isAimedHere) return { refusal: refuse('moved-on') };
    return this.perform(action);
  }

  private perform(action: Action): ActReply {
    switch (action.type) {
      case 'move':
        return { refusal: refuseIf(outOfTurn(this.shown)) ?? this.make(action.move) };
      case 'text':
        return this.read(action);
      case 'continue':
        // To the rules, Enter on the player's turn is empty text.
        return this.phase === 'deciding'
          ? this.read({ text: '', selection: action.selection })
          : { refusal: this.releaseMove() };
      default: {
        const { type } = action;
        const refusal = refuseIf(
          type === 'lift' ? noLift(this.shown) : obstacleTo(type, this.shown),
        );
        if (!refusal) this.obey(action);
        return { refusal };
      }
    }
  }

  private obey(command: Exclude<Action, { type: 'move' | 'text' | 'continue' }>): void {
    switch (command.type) {
      case 'undo':
        return this.undo();
      case 'redo':
        return this.redo();
      case 'random':
        return this.playAtRandom();
      case 'hint':
        return this.askHint();
      case 'demo':
        return this.setDemo(command.on);
      case 'concede':
        this.inPlay.concede(this.curtain.viewer);
        return this.commit('conceded');
      case 'lift':
        this.curtain.lift();
        return this.commit('curtain');
    }
  }

  private read(typed: Typed): ActReply {
    const { header, actorsView, endlessMove } = this.inPlay;
    const selection = this.phase === 'deciding' ? typed.selection : [];
    const meaning = readTyped(header.game, actorsView, { ...typed, selection });
    if (meaning.kind === 'action') return this.perform(meaning.action);
    if (meaning.kind === 'move' && meaning.move === endlessMove) {
      return { refusal: this.services.startEndless(header.id) };
    }
    // Out of turn, the rules' answer could tell of another seat's cards.
    const refusal = meaning.kind === 'reply' ? null : refuseIf(outOfTurn(this.shown));
    return refusal ? { refusal } : replyTo(meaning, (move) => this.make(move));
  }

  private releaseMove(): Answer {
    if (!this.scheduled) return refuseIf(outOfTurn(this.shown));
    if (this.scheduled.isReleased) return refuse('thinking');
    this.scheduled.release();
    return null;
  }

  private playAtRandom(): void {
    const { rules, state, timeline } = this.inPlay;
    const routine = rules.routineMove(state);
    if (routine !== null) {
      this.make(routine);
      // A last draw can end the hand, and its score sheet must be seen.
      if (timeline.isAtBreak || this.phase !== 'deciding') return;
    }

    // The revision makes it pick afresh after an undo.
    const seed = this.inPlay.seedFor(`random ${this.change.revision}`);
    this.make(rules.randomMove(this.inPlay.actorsView, seed));
  }

  private undo(): void {
    this.inPlay.timeline.undo();
    this.inPlay.flagHelp('undo', this.curtain.holder);
    this.commit('undo');
  }

  private redo(): void {
    const { timeline } = this.inPlay;
    const position = timeline.steps.length;
    timeline.redo();
    this.commit('redo', timeline.eventsSince(position));
  }

  private askHint(): void {
    // Asking again brings back a hint that was folded away.
    if (this.hint !== null) return this.show();

    const { inPlay, services } = this;
    inPlay.flagHelp('hints', inPlay.toAct);
    services.saved.save(inPlay);
    seekHint(inPlay, { ...services, tasks: this.tasks }, (hint) => {
      this.hint = hint;
      this.show();
    });
  }

  private setDemo(on: boolean): void {
    if (on === this.demo) return;
    const { seats } = this.inPlay.header;
    this.players = on ? withDemoPlayer(seats) : seats;
    this.services.saved.handToDemo(this.inPlay);
    this.curtain.reset();
    this.advance('demo', this.inPlay.timeline.steps.length, this.inPlay.points);
  }

  private get demo(): boolean {
    return personIn(this.players) !== personIn(this.inPlay.header.seats);
  }

  private get phase(): Phase {
    const pace = paceOf(this.inPlay.header.game, this.services.settings.current);
    return phaseOf(this.inPlay, this.curtain, pace, this.demo);
  }

  private get snapshot(): Snapshot {
    const { change, phase, demo, hint, isCleared } = this;
    return snapshotOf(this.inPlay, this.curtain, { ...change, phase, demo, hint, isCleared });
  }

  private make(move: string): Answer {
    const { timeline, points } = this.inPlay;
    const position = timeline.steps.length;
    const refusal = timeline.play(move);
    if (refusal) return { by: 'rules', refusal };

    if (timeline.steps[position]?.secret && this.curtain.isUp) this.putAway();
    else this.advance('move', position, points);
    return null;
  }

  /** Commits all that has happened since a position, at which the player had these points. */
  private advance(cause: Cause, position: number, points: number): void {
    const { inPlay } = this;
    answerAtOnce(inPlay, this.players, this.services.report);
    if (inPlay.toAct === null) {
      inPlay.end(inPlay.won ? 'won' : 'lost');
      this.players = inPlay.header.seats;
    }
    this.commit(cause, inPlay.timeline.eventsSince(position), inPlay.points - points);
  }

  private putAway(): void {
    this.curtain.putAway();
    this.commit('curtain');
  }

  /** Every change of position passes here: first into the record, then onto the screen. */
  private commit(cause: Cause, fresh: Change['fresh'] = [], newPoints = 0): void {
    const { saved, settings } = this.services;
    saved.save(this.inPlay, newPoints);
    if (this.curtain.isFalling && pauseForLanding(settings.current.speed) === 0)
      this.curtain.putAway();
    this.present(cause, fresh);
  }

  private present(cause: Cause, fresh: Change['fresh'] = []): void {
    this.change = { revision: ++lastRevision, cause, fresh };
    this.hint = null;
    this.run();
  }

  private show(): void {
    this.shown = this.snapshot;
    this.publish(this.shown);
  }
}
