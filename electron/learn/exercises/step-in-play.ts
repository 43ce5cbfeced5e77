import { randomUUID } from 'node:crypto';
import type { Action, ActReply } from '../../../shared/actions.ts';
import type { ExerciseSnapshot } from '../../../shared/exercise.ts';
import type { AnyGame } from '../../../shared/games/index.ts';
import { ownSeatIn } from '../../../shared/seats.ts';
import type { Answer } from '../../../shared/table.ts';
import type { TaskGroup } from '../../background/pool.ts';
import type { Game } from '../../games/contract.ts';
import { rulesOf } from '../../games/index.ts';
import { refuse } from '../../play/refusals.ts';
import { replay } from '../../play/replay.ts';
import type { Timeline } from '../../play/timeline.ts';
import { readTyped, replyTo, type Typed } from '../../play/typing.ts';
import type { Step } from './exercise.ts';

export interface StepServices {
  tasks: TaskGroup;
  show(snapshot: ExerciseSnapshot): void;
  report(error: unknown): void;
}

/** One position of an exercise, on screen. Nothing of it is saved. */
export abstract class StepInPlay {
  readonly id: string;
  readonly step: Step;
  protected readonly services: StepServices;
  protected readonly rules: Game;
  protected readonly timeline: Timeline;
  protected state: unknown;

  constructor(step: Step, services: StepServices, id: string = randomUUID()) {
    const timeline = replay(step.position);
    if (!timeline) throw new RangeError(`An exercise in ${step.position.game} does not replay`);
    this.id = id;
    this.step = step;
    this.services = services;
    this.rules = rulesOf(step.position.game);
    this.timeline = timeline;
    this.state = timeline.state;
  }

  /** Shows it, at first or after another screen has cancelled whatever it was doing. */
  abstract enter(): void;

  protected abstract attempt(move: string): Answer;

  leave(): void {}

  giveUp(): void {}

  act(action: Action): ActReply {
    switch (action.type) {
      case 'move':
        return { refusal: this.attempt(action.move) };
      case 'text':
        return this.read(action);
      case 'continue':
        // Enter alone would leave a shop, and so in a puzzle a slip would count as an answer.
        return action.selection.length > 0 || this.step.isGuided
          ? this.read({ text: '', selection: action.selection })
          : { refusal: refuse('nothing-tried') };
      default:
        return { refusal: refuse(this.step.isGuided ? 'in-lesson' : 'in-exercise') };
    }
  }

  preview(move: string): AnyGame['preview'] | null {
    return this.rules.preview?.(this.view, move) ?? null;
  }

  protected get view(): AnyGame['view'] {
    return this.rules.view(this.state, ownSeatIn(this.step.position.seats));
  }

  /** Shows the position with the step's words, and whatever differs from that. */
  protected publish(parts: Partial<ExerciseSnapshot>): void {
    const { position, words } = this.step;
    const { game, seats, moves } = position;
    this.services.show({
      kind: 'exercise',
      id: this.id,
      game,
      seats,
      seat: ownSeatIn(seats),
      view: this.view,
      fresh: [],
      legalMoves: [],
      log: this.timeline.logAt(moves.length),
      words,
      tries: [],
      isThinking: false,
      answer: null,
      guide: null,
      ...parts,
    });
  }

  private read(typed: Typed): ActReply {
    const meaning = readTyped(this.step.position.game, this.view, typed);
    if (meaning.kind !== 'action') return replyTo(meaning, (move) => this.attempt(move));
    // Unlike Enter, a typed "continue" is no slip.
    const { action } = meaning;
    return action.type === 'continue' ? this.read({ text: '', selection: [] }) : this.act(action);
  }
}
