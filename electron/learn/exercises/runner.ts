import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { ActReply, ActRequest } from '../../../shared/actions.ts';
import type { AnyGame, GameId } from '../../../shared/games/index.ts';
import { choiceOf, gradeOf, isAsGoodAsBest } from '../../../shared/grades.ts';
import type { Seats } from '../../../shared/seats.ts';
import type { Answer, LogEntry } from '../../../shared/table.ts';
import type { TrialSnapshot, Try } from '../../../shared/exercise.ts';
import type { Game } from '../../games/contract.ts';
import { rulesOf } from '../../games/index.ts';
import type { BotWorker } from '../../background/pool.ts';
import type { AdviceJob, AnyAdvice } from '../../play/jobs.ts';
import { refuse } from '../../play/refusals.ts';
import { readTableWords, readTyped } from '../../play/typing.ts';

export interface TrialPosition {
  game: GameId;
  seats: Seats;
  /** The seat to act in `state`. */
  seat: number;
  state: unknown;
  log: LogEntry[];
  /** What the coach thinks with. */
  seed: number;
  effort?: number;
  /** The answer, if it is known. The coach is asked only about moves that are not in it. */
  advice?: AnyAdvice;
}

export type TryJob = AdviceJob & { played: string };

export interface TrialListeners {
  show(snapshot: TrialSnapshot): void;
  /** Hears of a move whose verdict must wait for the coach, who is given this job. */
  onWeighing?(job: TryJob): void;
  /** Hears each try before it is shown, and null if the player gives up. */
  onTry?(attempt: Try | null): void;
}

interface TrialServices extends TrialListeners {
  bots: BotWorker;
  report(error: unknown): void;
}

/** One position, in which moves are tried and graded but never made. Nothing of it is saved. */
export class Trial {
  private readonly id = randomUUID();
  private readonly position: TrialPosition;
  private readonly services: TrialServices;
  private readonly rules: Game;
  /** The position, after any free moves, such as a joker's. */
  private state: unknown;
  private tries: Try[] = [];
  private answer: AnyAdvice | null = null;
  private isThinking = false;

  constructor(position: TrialPosition, services: TrialServices) {
    this.position = position;
    this.services = services;
    this.rules = rulesOf(position.game);
    this.state = position.state;
  }

  private get view(): AnyGame['view'] {
    return this.rules.view(this.state, this.position.seat);
  }

  act({ id, action }: ActRequest): ActReply {
    if (id !== this.id) return { refusal: refuse('moved-on') };
    switch (action.type) {
      case 'move':
        return { refusal: this.attempt(action.move) };
      case 'text':
        return this.type(action.text, action.selection);
      case 'continue':
        // Enter alone would leave a shop, and so a slip would count as an answer.
        return action.selection.length > 0
          ? this.read('', action.selection)
          : { refusal: refuse('nothing-tried') };
      default:
        return { refusal: refuse('in-trial') };
    }
  }

  preview(move: string): AnyGame['preview'] | null {
    return this.rules.preview?.(this.view, move) ?? null;
  }

  giveUp(id: string): void {
    if (id !== this.id || this.answer || this.isThinking) return;
    this.state = this.position.state;
    this.consult(undefined, (advice) => {
      this.answer = advice;
      this.services.onTry?.(null);
    });
  }

  stop(): void {
    this.services.bots.cancel();
    this.isThinking = false;
  }

  show(fresh: TrialSnapshot['fresh'] = []): void {
    const { id, view, tries, isThinking, answer } = this;
    const { game, seats, seat, log } = this.position;
    const board = { view, fresh, legalMoves: this.rules.legalMoves(this.state) };
    this.services.show({ id, game, seats, seat, ...board, log, tries, isThinking, answer });
  }

  private type(text: string, selection: readonly number[]): ActReply {
    const meaning = readTableWords(text, selection.length > 0);
    if (!meaning) return this.read(text, selection);
    if ('by' in meaning) return { refusal: meaning };
    return meaning.type === 'continue' ? this.read('', []) : { refusal: refuse('in-trial') };
  }

  private read(text: string, selection: readonly number[]): ActReply {
    const reading = readTyped(this.position.game, this.view, text, selection);
    if (reading.kind === 'move') return { refusal: this.attempt(reading.move) };
    if (reading.kind === 'selection') return { refusal: null, selection: reading.selection };
    return { refusal: { by: 'rules', refusal: reading.refusal } };
  }

  private attempt(move: string): Answer {
    if (this.isThinking) return refuse('thinking');
    const played = this.rules.play(this.state, move);
    if (!played.ok) return { by: 'rules', refusal: played.refusal };
    // It is no try: it is made, and the move that follows is judged with it.
    if (this.rules.judgedAs?.(this.view, move) === 'free') {
      this.state = played.state;
      this.show(played.events);
      return null;
    }

    this.consult(move, (advice) => {
      const choice = choiceOf(advice, move);
      const isRight = isAsGoodAsBest(choice, advice);
      const attempt = { move, grade: gradeOf(choice, advice), isRight };
      this.tries = [...this.tries, attempt];
      if (isRight) this.answer ??= this.position.advice ?? advice;
      this.services.onTry?.(attempt);
    });
    return null;
  }

  /** Hands over advice in which the move `played` is weighed, and then shows what came of it. */
  private consult(played: string | undefined, hear: (advice: AnyAdvice) => void): void {
    const { game, seed, effort, state } = this.position;
    const advice = isDeepStrictEqual(state, this.state) ? this.position.advice : undefined;
    if (advice?.choices.some(({ move }) => played === undefined || move === played)) {
      hear(advice);
      return this.show();
    }

    const job = { game, view: this.view, seed, played, effort };
    if (played !== undefined) this.services.onWeighing?.({ ...job, played });
    this.isThinking = true;
    this.show();
    void this.services.bots
      .advise(job)
      .then(hear)
      .catch(this.services.report)
      .finally(() => {
        this.isThinking = false;
        this.show();
      });
  }
}
