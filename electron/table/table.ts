import type { Action, ActReply, ActRequest } from '../../shared/actions.ts';
import { obstacleTo } from '../../shared/commands.ts';
import { outOfTurn } from '../../shared/obstacles.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Answer, Cause, Phase, Snapshot } from '../../shared/table.ts';
import { PLAYER } from '../games/contract.ts';
import { Cue } from './cue.ts';
import { pauseBeforeMove, phaseOf } from './pace.ts';
import { refuse, refuseIf } from './refusals.ts';
import type { Sitting } from './sitting.ts';
import { snapshotOf } from './snapshot.ts';
import type { Thinker } from './thinker.ts';
import { readTableWords } from './typing.ts';

type Change = Pick<Snapshot, 'revision' | 'cause' | 'fresh'>;

export interface TableServices {
  thinker: Thinker;
  settings(): Settings;
  save(sitting: Sitting, newPoints?: number): void;
  handToDemo(sitting: Sitting): void;
  show(snapshot: Snapshot): void;
  report(error: unknown): void;
}

/** Shared by all tables, so that a game that is left and taken up again repeats no revision. */
let lastRevision = 0;

/** Runs the game on screen: whose move it is, the pace, undo, hints and the demo. */
export class Table {
  readonly sitting: Sitting;
  private readonly services: TableServices;
  private change: Change = { revision: ++lastRevision, cause: 'opened', fresh: [] };
  private cue: Cue | null = null;
  private hint: Snapshot['hint'] = null;
  private demo = false;
  private shown: Snapshot;

  constructor(sitting: Sitting, services: TableServices) {
    this.sitting = sitting;
    this.services = services;
    this.shown = this.snapshot;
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

  /** The player's one way to change the game. A request that comes twice, or late, does nothing. */
  act({ id, revision, action }: ActRequest): ActReply {
    // These two hold for the whole game, in which a computer may have moved meanwhile.
    const isTimeless = action.type === 'concede' || action.type === 'demo';
    const isAimedHere = isTimeless || revision === this.change.revision;
    if (id !== this.sitting.particulars.id || !isAimedHere) return { refusal: refuse('moved-on') };
    return this.perform(action);
  }

  private perform(action: Action): ActReply {
    switch (action.type) {
      case 'move':
        return { refusal: refuseIf(outOfTurn(this.shown)) ?? this.make(action.move) };
      case 'text': {
        const hasChosenCards = this.phase === 'deciding' && action.selection.length > 0;
        const meaning = readTableWords(action.text, hasChosenCards);
        if (!meaning) return this.read(action.text, action.selection);
        return 'by' in meaning ? { refusal: meaning } : this.perform(meaning);
      }
      case 'continue':
        // To the rules, Enter on the player's turn is empty text.
        return this.phase === 'deciding'
          ? this.read('', action.selection)
          : { refusal: this.releaseCue() };
      default: {
        const refusal = refuseIf(obstacleTo(action.type, this.shown));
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
        return this.concede();
    }
  }

  private read(text: string, selection: readonly number[]): ActReply {
    const refusal = refuseIf(outOfTurn(this.shown));
    if (refusal) return { refusal };

    const reading = this.sitting.rules.readMove(this.sitting.viewOf(PLAYER), text, selection);
    if (reading.kind === 'move') return { refusal: this.make(reading.move) };
    if (reading.kind === 'selection') return { refusal: null, selection: reading.selection };
    return { refusal: { by: 'rules', refusal: reading.refusal } };
  }

  private releaseCue(): Answer {
    if (!this.cue) return refuse('game-over');
    if (this.cue.isReleased) return refuse('thinking');
    this.cue.release();
    return null;
  }

  private playAtRandom(): void {
    const { rules, state, timeline } = this.sitting;
    const routine = rules.routineMove(state);
    if (routine !== null) {
      this.make(routine);
      // A last draw can end the hand, and its score sheet must be seen.
      if (timeline.isAtBreak || this.phase !== 'deciding') return;
    }

    // The revision makes it pick afresh after an undo.
    const seed = this.sitting.seedFor(`random ${this.change.revision}`);
    this.make(rules.randomMove(this.sitting.viewOf(PLAYER), seed));
  }

  private undo(): void {
    this.sitting.timeline.undo();
    this.sitting.mark('undo');
    this.commit('undo');
  }

  private redo(): void {
    const { timeline } = this.sitting;
    const position = timeline.steps.length;
    timeline.redo();
    this.commit('redo', timeline.eventsSince(position));
  }

  private askHint(): void {
    if (this.hint !== null) return;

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
  }

  private setDemo(on: boolean): void {
    if (on === this.demo) return;
    this.demo = on;
    this.services.handToDemo(this.sitting);
    this.commit('demo');
  }

  private concede(): void {
    this.sitting.mark('conceded');
    this.sitting.end('lost');
    this.commit('conceded');
  }

  private get phase(): Phase {
    return phaseOf(this.sitting, this.services.settings().pace, this.demo);
  }

  private get snapshot(): Snapshot {
    const { change, phase, demo, hint } = this;
    return snapshotOf(this.sitting, { ...change, phase, demo, hint });
  }

  private make(move: string): Answer {
    const { sitting } = this;
    const pointsBefore = sitting.points;
    const position = sitting.timeline.steps.length;
    const refusal = sitting.timeline.play(move);
    if (refusal) return { by: 'rules', refusal };

    if (sitting.toAct === null) {
      sitting.end(sitting.won ? 'won' : 'lost');
      this.demo = false;
    }
    this.commit('move', sitting.timeline.eventsSince(position), sitting.points - pointsBefore);
    return null;
  }

  /** Every change of position passes here: first into the record, then onto the screen. */
  private commit(cause: Cause, fresh: Change['fresh'] = [], newPoints = 0): void {
    this.services.save(this.sitting, newPoints);
    this.change = { revision: ++lastRevision, cause, fresh };
    this.hint = null;
    this.run();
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
    this.shown = this.snapshot;
    this.services.show(this.shown);
  }
}
