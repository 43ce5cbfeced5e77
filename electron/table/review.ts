import { randomUUID } from 'node:crypto';
import type { AnyGame } from '../../shared/games/index.ts';
import type { Judgement, ReviewSnapshot } from '../../shared/review.ts';
import { ownSeatIn, personIn } from '../../shared/seats.ts';
import { deriveSeed } from '../games/chance.ts';
import type { Game } from '../games/contract.ts';
import { rulesOf } from '../games/index.ts';
import type { StoredGame } from '../record/index.ts';
import type { BotWorker } from './bot-worker.ts';
import { GameInPlay } from './game-in-play.ts';
import type { AnyAdvice } from './jobs.ts';
import { judge } from './judge.ts';
import { replay } from './replay.ts';
import type { Timeline } from './timeline.ts';

interface ReviewServices {
  bots: BotWorker;
  show(snapshot: ReviewSnapshot): void;
  report(error: unknown): void;
}

/** A finished game, laid open move by move and judged by the coach. */
export class Review {
  private readonly stored: StoredGame;
  private readonly timeline: Timeline;
  private readonly services: ReviewServices;
  private readonly rules: Game;

  private readonly decisions: { position: number; played: string }[];
  private readonly adviceAt = new Map<number, AnyAdvice>();
  private readonly judgements: Judgement[] = [];
  private position: number;
  private analysing = false;

  constructor(stored: StoredGame, timeline: Timeline, services: ReviewServices) {
    this.stored = stored;
    this.timeline = timeline;
    this.services = services;
    this.rules = rulesOf(stored.game);
    // What came before an encore has a review of its own.
    this.position = timeline.encoreStart;
    this.decisions = timeline.steps.flatMap((step, position) =>
      step.decision && position >= this.position ? [{ position, played: step.move }] : [],
    );
  }

  goTo(position: number): void {
    this.position = Math.min(position, this.timeline.steps.length);
    this.show();
  }

  /** Judges the decisions not yet judged, in order. */
  analyse(): void {
    const next = this.decisions[this.judgements.length];
    this.analysing = next !== undefined;
    this.show();
    if (!next) return;

    const { position, played } = next;
    const { game, deal } = this.stored;
    // The seed of a hint at the same position, so that the coach agrees with itself.
    const seed = deriveSeed(deal, 'advice', position);
    this.services.bots
      .advise({ game, view: this.knownAt(position), seed, played })
      .then((advice) => {
        this.judgements.push(judge(position, played, advice));
        this.adviceAt.set(position, advice);
        this.analyse();
      })
      .catch((error: unknown) => {
        this.cancelAnalysis();
        this.services.report(error);
      });
  }

  cancelAnalysis(): void {
    this.stop();
    this.show();
  }

  stop(): void {
    this.services.bots.cancel();
    this.analysing = false;
  }

  /** A game that goes on from the position shown, off the record. */
  practice(): GameInPlay | null {
    const moves = this.stored.moves.slice(0, this.position);
    const timeline = this.canTry && replay({ ...this.stored, moves });
    if (!timeline) return null;

    const marks = this.stored.marks.filter(
      (mark) => mark === 'cheats' || (mark === 'endless' && timeline.encoreStart > 0),
    );
    const header = { ...this.stored, id: randomUUID(), daily: null, marks };
    return new GameInPlay(header, timeline, { practice: true });
  }

  private get canTry(): boolean {
    return this.rules.toAct(this.timeline.stateAt(this.position)) !== null;
  }

  /** A move is judged by what the player could know then, though the review shows more. */
  private knownAt(position: number): AnyGame['view'] {
    return this.rules.view(this.timeline.stateAt(position), ownSeatIn(this.stored.seats));
  }

  private show(): void {
    const { position, timeline, rules } = this;
    const { id, game, deal, seats } = this.stored;
    const seat = personIn(seats);
    const advice = this.adviceAt.get(position);
    const played = this.stored.moves[position];
    const isDecided = rules.toAct(timeline.state) === null && timeline.encoreStart === 0;

    this.services.show({
      id,
      game,
      deal,
      seats,
      seat,
      won: isDecided ? rules.result(timeline.state, ownSeatIn(seats)).won : null,
      position,
      lastPosition: timeline.steps.length,
      view: rules.openView(timeline.stateAt(position), seat),
      log: timeline.logAt(position),
      canTry: this.canTry,
      decision: advice && played ? { played, advice, view: this.knownAt(position) } : null,
      judgements: [...this.judgements],
      decisionCount: this.decisions.length,
      analysing: this.analysing,
    });
  }
}
