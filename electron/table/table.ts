import type { Settings } from '../../shared/settings.ts';
import type { Phase, Snapshot } from '../../shared/table.ts';
import { PLAYER } from '../games/contract.ts';
import { Cue } from './cue.ts';
import { pauseBeforeMove, phaseOf } from './pace.ts';
import { refuse, type Answer } from './refusals.ts';
import type { Sitting } from './sitting.ts';
import { snapshotOf } from './snapshot.ts';
import type { Thinker } from './thinker.ts';
import { isDecision } from './timeline.ts';

export interface TableServices {
  thinker: Thinker;
  settings(): Settings;
  save(sitting: Sitting, newPoints?: number): void;
  show(snapshot: Snapshot): void;
  report(error: unknown): void;
}

/** Shared by all tables, so that a click meant for one game never fits the next. */
let lastRevision = 0;

/** Runs the game on screen: whose move it is, the pace, undo, hints and the demo. */
export class Table {
  readonly sitting: Sitting;
  private readonly services: TableServices;
  private revision = ++lastRevision;
  private cue: Cue | null = null;
  private hint: Snapshot['hint'] = null;
  private demo = false;

  constructor(sitting: Sitting, services: TableServices) {
    this.sitting = sitting;
    this.services = services;
  }

  /** Shows the position, and sets going whatever move comes next without the player. */
  run(): void {
    this.stop();
    const { toAct } = this.sitting;
    if (toAct !== null && this.phase !== 'deciding') this.cueMove(toAct);
    this.show();
  }

  stop(): void {
    this.cue?.cancel();
    this.cue = null;
    this.services.thinker.cancel();
    if (this.hint === 'thinking') this.hint = null;
  }

  /** A click names the revision it was aimed at, so that a repeat cannot hit the next position. */
  move(move: string, revision = this.revision): Answer {
    if (revision !== this.revision) return refuse('moved-on');
    return this.outOfTurn() ?? this.make(move);
  }

  /** Continue: lets the cued move go. */
  proceed(): Answer {
    if (!this.cue) return refuse('game-over');
    if (this.cue.isReleased) return refuse('thinking');
    this.cue.release();
    return null;
  }

  random(): Answer {
    const refusal = this.outOfTurn();
    if (refusal) return refusal;

    const { rules, state, timeline } = this.sitting;
    const routine = rules.routineMove(state);
    if (routine !== null) {
      this.make(routine);
      // A last draw can end the hand, and its score sheet must be seen.
      if (timeline.isAtBreak) return null;
    }
    if (this.phase !== 'deciding') return null;

    // The revision makes it pick afresh after an undo.
    const seed = this.sitting.seedFor(`random ${this.revision}`);
    return this.make(rules.randomMove(this.sitting.viewOf(PLAYER), seed));
  }

  undo(): Answer {
    if (this.phase === 'over') return refuse('game-stands');
    const refusal = this.outOfControl();
    if (refusal) return refusal;
    if (!this.sitting.timeline.canUndo) return refuse('nothing-to-undo');

    this.sitting.timeline.undo();
    this.sitting.mark('undo');
    return this.commit();
  }

  redo(): Answer {
    const refusal = this.outOfControl();
    if (refusal) return refusal;
    if (!this.sitting.timeline.canRedo) return refuse('nothing-to-redo');

    this.sitting.timeline.redo();
    return this.commit();
  }

  askHint(): Answer {
    const refusal = this.outOfTurn();
    if (refusal) return refusal;
    if (this.phase !== 'deciding') return refuse('nothing-to-decide');
    if (this.hint !== null) return null;

    const { sitting, services } = this;
    sitting.mark('hints');
    services.save(sitting);
    this.showHint('thinking');

    const { game } = sitting.particulars;
    const job = { game, view: sitting.viewOf(PLAYER), seed: sitting.seedFor('advice') };
    services.thinker.advise(job).then(
      (advice) => this.showHint(advice),
      (error: unknown) => {
        this.showHint(null);
        services.report(error);
      },
    );
    return null;
  }

  /** Whether starting the demo would take a game that the player has a stake in off the count. */
  get demoNeedsConsent(): boolean {
    const { counts, particulars, timeline } = this.sitting;
    const isBegun = particulars.daily !== null || timeline.steps.some(isDecision);
    return counts && isBegun && this.phase !== 'over';
  }

  toggleDemo(): Answer {
    const refusal = this.demo ? null : this.outOfControl();
    if (refusal) return refusal;

    this.demo = !this.demo;
    this.sitting.mark('demo');
    return this.commit();
  }

  concede(): Answer {
    const refusal = this.outOfControl();
    if (refusal) return refusal;

    this.sitting.mark('conceded');
    this.sitting.end('lost');
    return this.commit();
  }

  get phase(): Phase {
    return phaseOf(this.sitting, this.services.settings().pace, this.demo);
  }

  /** Why the player cannot move now, if they cannot. */
  outOfTurn(): Answer {
    return this.outOfControl() ?? (this.sitting.toAct === PLAYER ? null : refuse('not-your-turn'));
  }

  outOfControl(): Answer {
    if (this.phase === 'over') return refuse('game-over');
    if (this.sitting.watched) return refuse('watching');
    return this.demo ? refuse('demo-running') : null;
  }

  private make(move: string): Answer {
    const { sitting } = this;
    const pointsBefore = sitting.points;
    const refusal = sitting.timeline.play(move);
    if (refusal) return { by: 'rules', refusal };

    if (sitting.toAct === null) {
      sitting.end(sitting.won ? 'won' : 'lost');
      this.demo = false;
    }
    return this.commit(sitting.points - pointsBefore);
  }

  /** Every change of position passes here: first into the record, then onto the screen. */
  private commit(newPoints = 0): null {
    this.services.save(this.sitting, newPoints);
    this.revision = ++lastRevision;
    this.hint = null;
    this.run();
    return null;
  }

  private cueMove(seat: number): void {
    const { sitting, services } = this;
    const waits = this.phase === 'waiting';
    const pause = waits ? null : pauseBeforeMove(sitting, services.settings().speed);
    const cue = new Cue(pause, (move) => this.make(move));
    this.cue = cue;

    const routine = sitting.rules.routineMove(sitting.state);
    if (routine !== null) {
      cue.provide(routine);
      return;
    }

    // The computer thinks during the pause, so that its move is ready when the player is.
    const { game, level } = sitting.particulars;
    const view = sitting.viewOf(seat);
    const seed = sitting.seedFor('move');
    const playsAs = level === null || (this.demo && seat === PLAYER) ? 'expert' : level;
    void services.thinker
      .chooseMove({ game, view, seed, level: playsAs })
      .catch((error: unknown) => {
        services.report(error);
        return sitting.rules.randomMove(view, seed);
      })
      .then((move) => cue.provide(move));
  }

  private showHint(hint: Snapshot['hint']): void {
    this.hint = hint;
    this.show();
  }

  private show(): void {
    const { revision, phase, demo, hint } = this;
    this.services.show(snapshotOf(this.sitting, { revision, phase, demo, hint }));
  }
}
