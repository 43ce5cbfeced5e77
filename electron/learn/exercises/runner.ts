import type { ActReply, ActRequest } from '../../../shared/actions.ts';
import type { Reply } from '../../../shared/ipc.ts';
import type { Content } from '../../../shared/screen.ts';
import type { Answer } from '../../../shared/table.ts';
import type { TaskGroup } from '../../background/pool.ts';
import { refuse } from '../../play/refusals.ts';
import type { ScreenOwner, Services } from '../../play/services.ts';
import type { Exercise } from './exercise.ts';
import { StepInPlay } from './step-in-play.ts';

interface Listeners {
  /** Opens whatever follows the last step. */
  onEnd(): Answer | Promise<Answer>;
  onLeave?(): void;
}

/** Plays any exercise, one step after another. */
export class ExerciseRunner implements ScreenOwner {
  private readonly stepsLeft: Exercise['steps'][number][];
  private readonly report: Services['report'];
  private readonly listeners: Listeners;
  private readonly tasks: TaskGroup;
  /** Null while the next step is being found. */
  private step: StepInPlay | null = null;
  private show: (content: Content) => void = () => {};

  constructor({ steps }: Exercise, { pool, report }: Services, listeners: Listeners) {
    this.stepsLeft = [...steps];
    this.report = report;
    this.listeners = listeners;
    this.tasks = pool.group('now');
  }

  enter(show: (content: Content) => void): void {
    this.show = show;
    if (this.step) this.step.resume();
    else void this.openNext();
  }

  leave(): void {
    this.tasks.cancel();
    this.listeners.onLeave?.();
  }

  act({ id, action }: ActRequest): ActReply {
    return this.stepCalled(id)?.act(action) ?? { refusal: refuse('moved-on') };
  }

  preview(move: string): Reply<'preview'> {
    return this.step?.preview(move) ?? null;
  }

  giveUp(id: string): void {
    this.stepCalled(id)?.giveUp();
  }

  /** Goes on from the step with this id, so a request that comes twice skips nothing. */
  async next(id: string): Promise<Answer> {
    return this.stepCalled(id) ? this.openNext() : null;
  }

  private stepCalled(id: string): StepInPlay | null {
    return this.step?.id === id ? this.step : null;
  }

  private async openNext(): Promise<Answer> {
    const { tasks, report, listeners } = this;
    const next = this.stepsLeft.shift();
    if (!next) return listeners.onEnd();
    tasks.cancel();
    this.step = null;
    try {
      const step = typeof next === 'function' ? await next(tasks) : next;
      this.step = new StepInPlay(step, { tasks, report, show: (content) => this.show(content) });
      this.step.show();
      return null;
    } catch (error) {
      report(error);
      return this.openNext();
    }
  }
}
