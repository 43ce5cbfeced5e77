import { isDeepStrictEqual } from 'node:util';
import type { Advice, Compared } from '../../../shared/contract.ts';
import type { ExerciseSnapshot, StepWords, Try } from '../../../shared/exercise.ts';
import { choiceOf, gradeOf, isAsGoodAsBest } from '../../../shared/grades.ts';
import type { Answer } from '../../../shared/table.ts';
import { adviceJob, type AnyAdvice } from '../../play/jobs.ts';
import { refuse } from '../../play/refusals.ts';
import type { Goal, TryQuestion } from './exercise.ts';
import { StepInPlay } from './step-in-play.ts';

/** A position in which moves are tried and graded, but never made unless they are free. */
export class JudgedStep extends StepInPlay {
  private words: StepWords = this.step.words;
  private tries: Try[] = [];
  private isAnswered = false;
  /** Advice whose reason is set against the latest wrong try. */
  private explained: AnyAdvice | null = null;
  private isThinking = false;

  private get answer(): AnyAdvice | null {
    const { goal, shown } = this.step;
    return goal && this.isAnswered ? (this.explained ?? goal.advice) : (shown ?? null);
  }

  override giveUp(): void {
    const { goal } = this.step;
    if (!goal || this.isAnswered || this.isThinking) return;
    this.state = this.timeline.state;
    this.isAnswered = true;
    this.tell(null);
    this.show();
  }

  enter(): void {
    this.isThinking = false;
    this.show();
  }

  private show(fresh: ExerciseSnapshot['fresh'] = []): void {
    const { tries, isThinking, answer } = this;
    const notes = this.words.notes.filter(({ isSpoiler }) => answer || !isSpoiler);
    const legalMoves = this.step.goal ? this.rules.legalMoves(this.state) : [];
    this.publish({ fresh, legalMoves, words: { ...this.words, notes }, tries, isThinking, answer });
  }

  protected attempt(move: string): Answer {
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
