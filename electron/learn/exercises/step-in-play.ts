import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Action, ActReply } from '../../../shared/actions.ts';
import type { Advice, Compared } from '../../../shared/contract.ts';
import type { ExerciseSnapshot, StepWords, Try } from '../../../shared/exercise.ts';
import type { AnyGame } from '../../../shared/games/index.ts';
import { choiceOf, gradeOf, isAsGoodAsBest } from '../../../shared/grades.ts';
import { ownSeatIn } from '../../../shared/seats.ts';
import type { Answer } from '../../../shared/table.ts';
import type { TaskGroup } from '../../background/pool.ts';
import type { Game } from '../../games/contract.ts';
import { rulesOf } from '../../games/index.ts';
import { adviceJob, type AnyAdvice } from '../../play/jobs.ts';
import { refuse } from '../../play/refusals.ts';
import { replay } from '../../play/replay.ts';
import type { Timeline } from '../../play/timeline.ts';
import { readTyped, replyTo, type Typed } from '../../play/typing.ts';
import type { Goal, Step, TryQuestion } from './exercise.ts';

interface StepServices {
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
  private isAnswered = false;
  /** Advice whose reason is set against the latest wrong try. */
  private explained: AnyAdvice | null = null;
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

  private get answer(): AnyAdvice | null {
    const { goal, shown } = this.step;
    return goal && this.isAnswered ? (this.explained ?? goal.advice) : (shown ?? null);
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
    if (!goal || this.isAnswered || this.isThinking) return;
    this.state = this.timeline.state;
    this.isAnswered = true;
    this.tell(null);
    this.show();
  }

  /** Shows it again after another screen, which has cancelled whatever was being judged. */
  resume(): void {
    this.isThinking = false;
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
      if (attempt.isRight) this.isAnswered = true;
      else if (isAtStart) this.explainAgainst(move, goal, advice);
      this.tell(attempt);
    } catch (error) {
      this.services.report(error);
    }
    this.isThinking = false;
    this.show();
  }

  /** The verdict does not wait for this. A search that prefers another answer is not used. */
  private explainAgainst(move: string, goal: Goal, advice: AnyAdvice): void {
    const isAgainst = ({ reason }: Advice<Compared>) => reason.over === move;
    const adopt = (found: AnyAdvice) => {
      const agrees = found.choices[0]?.move === goal.advice.choices[0]?.move;
      if (agrees && isAgainst(found)) this.explained = found;
    };
    if (advice !== goal.advice || isAgainst(advice)) return adopt(advice);
    this.services.tasks.run(adviceJob, this.questionOn(move, goal)).then((found) => {
      adopt(found);
      if (this.isAnswered) this.show();
    }, this.services.report);
  }

  private questionOn(played: string, { seed, effort }: Goal): TryQuestion {
    return { game: this.step.position.game, view: this.view, seed, played, effort };
  }

  private askCoach(played: string, goal: Goal): Promise<AnyAdvice> {
    const question = this.questionOn(played, goal);
    this.step.listeners?.onWeighing?.(question);
    this.isThinking = true;
    this.show();
    return this.services.tasks.run(adviceJob, question);
  }

  private tell(attempt: Try | null): void {
    this.words = this.step.listeners?.onTry?.(attempt) ?? this.words;
  }
}
