import { isDeepStrictEqual } from 'node:util';
import type { ExerciseSnapshot } from '../../../shared/exercise.ts';
import type { Answer } from '../../../shared/table.ts';
import { phrase } from '../../../shared/words/messages.ts';
import { refuse } from '../../play/refusals.ts';
import type { Step } from './exercise.ts';
import { StepInPlay, type StepServices } from './step-in-play.ts';

interface GuideServices extends StepServices {
  /** How long to rest between two moves, in milliseconds. */
  pause(): number;
  onDone(): void;
}

/** Plays on from the step before, a move at a time, and then waits for the move that it asks for. */
export class GuidedStep extends StepInPlay {
  private readonly guide: GuideServices;
  /** How many of the position's moves have been shown. */
  private shown: number;
  private timer: NodeJS.Timeout | undefined;

  constructor(step: Step, services: GuideServices, before: StepInPlay | null) {
    // With the same id it keeps the screen, on which the cards then travel.
    super(step, services, before?.id);
    this.guide = services;
    this.shown = (before?.step ?? step).position.moves.length;
  }

  enter(): void {
    const fresh = this.isPlayingOn ? this.timeline.steps[this.shown++]?.events : [];
    this.state = this.timeline.stateAt(this.shown);
    if (this.isPlayingOn) this.timer = setTimeout(() => this.enter(), this.guide.pause());
    this.show(fresh);
  }

  override leave(): void {
    clearTimeout(this.timer);
  }

  protected attempt(move: string): Answer {
    const { cue } = this.step;
    if (this.isPlayingOn) return refuse('not-your-turn');
    if (!cue) return refuse('nothing-to-decide');
    const [played, asked] = [move, cue.move].map((one) => this.rules.play(this.state, one));
    if (played?.ok === false) return { by: 'rules', refusal: played.refusal };

    // Two jokers change places whichever of them is moved.
    const isAsked = asked?.ok && isDeepStrictEqual(played?.state, asked.state);
    if (!isAsked) return { by: 'guide', text: cue.otherwise ?? phrase('lessons.not-yet') };
    this.guide.onDone();
    return null;
  }

  private get isPlayingOn(): boolean {
    return this.shown < this.timeline.steps.length;
  }

  private show(fresh: ExerciseSnapshot['fresh'] = []): void {
    const asked = this.isPlayingOn ? null : (this.step.cue?.move ?? null);
    this.publish({
      fresh,
      legalMoves: asked ? this.rules.legalMoves(this.state) : [],
      log: this.timeline.logAt(this.shown),
      isThinking: this.isPlayingOn,
      guide: { asked },
    });
  }
}
