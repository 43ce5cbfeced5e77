import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Action, ActReply } from '../../../shared/actions.ts';
import type { ExerciseSnapshot, StepWords, Try } from '../../../shared/exercise.ts';
import type { AnyGame } from '../../../shared/games/index.ts';
import { choiceOf, gradeOf, isAsGoodAsBest } from '../../../shared/grades.ts';
import { ownSeatIn } from '../../../shared/seats.ts';
import type { Answer } from '../../../shared/table.ts';
import type { TaskGroup } from '../../background/pool.ts';
import type { Game } from '../../games/contract.ts';
import { rulesOf } from '../../games/index.ts';
import { adviceJob, type AdviceQuestion, type AnyAdvice } from '../../play/jobs.ts';
import { refuse } from '../../play/refusals.ts';
import { replay } from '../../play/replay.ts';
import type { Timeline } from '../../play/timeline.ts';
import { readTyped, replyTo, type Typed } from '../../play/typing.ts';
import type { Goal, Step } from './exercise.ts';

export type TryQuestion = AdviceQuestion & { played: string };

export interface StepListeners {
  /** Hears of a move whose verdict must wait for the coach, who is asked this question. */
  onWeighing?(question: TryQuestion): void;
  /** Hears each try before it is shown, or null if the player gives up. Returns the new words. */
  onTry?(attempt: Try | null): StepWords;
}

interface StepServices extends StepListeners {
  tasks: TaskGroup;
  show(snapshot: ExerciseSnapshot): void;
  report(error: unknown): void;
}

/** One position, in which moves are tried and graded but never made. Nothing of it is saved. */
export class StepInPlay {
  readonly id = randomUUID();
  private readonly step: Step;
  private readonly services: StepServices;
  private readonly rules: Game;
  private readonly timeline: Timeline;
  /** The position, after any free moves, such as a joker's. */
  private state: unknown;
  private words: StepWords;
  private tries: Try[] = [];
  private answer: AnyAdvice | null = null;
  private isThinking = false;

  constructor(step: Step, services: StepServices) {
    const timeline = replay(step.position);
    if (!timeline) throw new RangeError(`An exercise in ${step.position.game} does not replay`);
    this.step = step;
    this.services = services;
    this.rules = rulesOf(step.position.game);
    this.timeline = timeline;
    this.state = timeline.state;
    this.words = step.words;
  }

  private get view(): AnyGame['view'] {
    return this.rules.view(this.state, ownSeatIn(this.step.position.seats));
  }

  act(action: Action): ActReply {
    switch (action.type) {
      case 'move':
        return { refusal: this.attempt(action.move) };
      case 'text':
        return this.read(action);
      case 'continue':
        // Enter alone would leave a shop, and so a slip would count as an answer.
        return action.selection.length > 0
          ? this.read({ text: '', selection: action.selection })
          : { refusal: refuse('nothing-tried') };
      default:
        return { refusal: refuse('in-exercise') };
    }
  }

  preview(move: string): AnyGame['preview'] | null {
    return this.rules.preview?.(this.view, move) ?? null;
  }

  giveUp(): void {
    const { goal } = this.step;
    if (!goal || this.answer || this.isThinking) return;
    this.state = this.timeline.state;
    this.answer = goal.advice;
    this.tell(null);
    this.show();
  }

  show(fresh: ExerciseSnapshot['fresh'] = []): void {
    const { id, view, tries, isThinking, answer, timeline } = this;
    const { game, seats, moves } = this.step.position;
    const notes = this.words.notes.filter(({ isSpoiler }) => answer || !isSpoiler);
    this.services.show({
      kind: 'exercise',
      id,
      game,
      seats,
      seat: ownSeatIn(seats),
      view,
      fresh,
      legalMoves: this.step.goal ? this.rules.legalMoves(this.state) : [],
      log: timeline.logAt(moves.length),
      words: { ...this.words, notes },
      tries,
      isThinking,
      answer,
    });
  }

  private read(typed: Typed): ActReply {
    const meaning = readTyped(this.step.position.game, this.view, typed);
    if (meaning.kind !== 'action') return replyTo(meaning, (move) => this.attempt(move));
    // Unlike Enter, a typed "continue" is no slip.
    const { action } = meaning;
    return action.type === 'continue' ? this.read({ text: '', selection: [] }) : this.act(action);
  }

  private attempt(move: string): Answer {
    const { goal } = this.step;
    if (!goal) return refuse('nothing-to-decide');
    if (this.isThinking) return refuse('thinking');
    const played = this.rules.play(this.state, move);
    if (!played.ok) return { by: 'rules', refusal: played.refusal };

    // A free move is no try. It is made, and the move that follows is judged with it.
    if (this.rules.judgedAs?.(this.view, move) === 'free') {
      this.state = played.state;
      this.show(played.events);
    } else {
      void this.judge(move, goal);
    }
    return null;
  }

  private async judge(move: string, goal: Goal): Promise<void> {
    const isAtStart = isDeepStrictEqual(this.timeline.state, this.state);
    const isWeighed = isAtStart && goal.advice.choices.some((choice) => choice.move === move);
    try {
      const advice = isWeighed ? goal.advice : await this.askCoach(move, goal);
      const choice = choiceOf(advice, move);
      const attempt = {
        move,
        grade: gradeOf(choice, advice),
        isRight: isAsGoodAsBest(choice, advice),
      };
      this.tries = [...this.tries, attempt];
      if (attempt.isRight) this.answer = goal.advice;
      this.tell(attempt);
    } catch (error) {
      this.services.report(error);
    }
    this.isThinking = false;
    this.show();
  }

  private askCoach(played: string, { seed, effort }: Goal): Promise<AnyAdvice> {
    const question = { game: this.step.position.game, view: this.view, seed, played, effort };
    this.services.onWeighing?.(question);
    this.isThinking = true;
    this.show();
    return this.services.tasks.run(adviceJob, question);
  }

  private tell(attempt: Try | null): void {
    this.words = this.services.onTry?.(attempt) ?? this.words;
  }
}
