import type { ActReply, ActRequest } from '../../../shared/actions.ts';
import type { Reply } from '../../../shared/ipc.ts';
import type { Content } from '../../../shared/screen.ts';
import type { Answer } from '../../../shared/table.ts';
import type { TaskGroup } from '../../background/pool.ts';
import { pauseForLanding } from '../../play/pace.ts';
import { refuse } from '../../play/refusals.ts';
import type { ScreenOwner, Services } from '../../play/services.ts';
import type { Exercise, Step } from './exercise.ts';
import { GuidedStep } from './guided-step.ts';
import { JudgedStep } from './judged-step.ts';
import type { StepInPlay } from './step-in-play.ts';

interface Listeners {
  /** Opens whatever follows the last step. */
  onEnd(): Answer | Promise<Answer>;
  onLeave?(): void;
}

/** Plays any exercise, one step after another. */
export class ExerciseRunner implements ScreenOwner {
  private readonly stepsLeft: Exercise['steps'][number][];
  private readonly services: Services;
  private readonly listeners: Listeners;
  private readonly tasks: TaskGroup;
  /** Null while the next step is being found. */
  private step: StepInPlay | null = null;
  private show: (content: Content) => void = () => {};

  constructor({ steps }: Exercise, services: Services, listeners: Listeners) {
    this.stepsLeft = [...steps];
    this.services = services;
    this.listeners = listeners;
    this.tasks = services.pool.group('now');
  }

  enter(show: (content: Content) => void): void {
    this.show = show;
    if (this.step) this.step.enter();
    else void this.openNext();
  }

  leave(): void {
    this.step?.leave();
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
    // A guided game's steps share their id, and only its last has a way on.
    const step = this.stepCalled(id)?.step;
    return step && !step.cue ? this.openNext() : null;
  }

  private stepCalled(id: string): StepInPlay | null {
    return this.step?.id === id ? this.step : null;
  }

  private inPlay(step: Step, before: StepInPlay | null): StepInPlay {
    const { report, settings } = this.services;
    const services = { tasks: this.tasks, report, show: (content: Content) => this.show(content) };
    if (!step.isGuided) return new JudgedStep(step, services);
    const pause = () => pauseForLanding(settings.current.speed);
    return new GuidedStep(step, { ...services, pause, onDone: () => void this.openNext() }, before);
  }

  private async openNext(): Promise<Answer> {
    const { tasks, listeners, step: before } = this;
    const next = this.stepsLeft.shift();
    if (!next) return listeners.onEnd();
    before?.leave();
    tasks.cancel();
    this.step = null;
    try {
      const step = typeof next === 'function' ? await next(tasks) : next;
      this.step = this.inPlay(step, before);
      this.step.enter();
      return null;
    } catch (error) {
      this.services.report(error);
      return this.openNext();
    }
  }
}
