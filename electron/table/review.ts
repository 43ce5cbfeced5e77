import { randomUUID } from 'node:crypto';
import type { Advice } from '../../shared/contract.ts';
import { catalogue } from '../../shared/games/index.ts';
import type { Judgement, ReviewSnapshot } from '../../shared/review.ts';
import { deriveSeed } from '../games/chance.ts';
import { PLAYER, type Game } from '../games/contract.ts';
import { games } from '../games/index.ts';
import type { StoredGame } from '../record/index.ts';
import { judge } from './judge.ts';
import { Sitting } from './sitting.ts';
import type { Thinker } from './thinker.ts';
import { isDecision, replay, type Timeline } from './timeline.ts';

interface ReviewServices {
  thinker: Thinker;
  show(snapshot: ReviewSnapshot): void;
  report(error: unknown): void;
}

/** A finished game, laid open move by move and judged by the coach. */
export class Review {
  private readonly stored: StoredGame;
  private readonly timeline: Timeline;
  private readonly services: ReviewServices;
  private readonly rules: Game;
  private readonly watched: boolean;
  private readonly decisions: { position: number; played: string }[];
  private readonly adviceAt = new Map<number, Advice>();
  private readonly judgements: Judgement[] = [];
  private position = 0;
  private analysing = false;

  constructor(stored: StoredGame, timeline: Timeline, services: ReviewServices) {
    this.stored = stored;
    this.timeline = timeline;
    this.services = services;
    this.rules = games[stored.game];
    this.watched = catalogue[stored.game].isWatched(stored.options);
    this.decisions = timeline.steps.flatMap((step, position) =>
      isDecision(step) ? [{ position, played: step.move }] : [],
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
    this.services.thinker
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
    this.services.thinker.cancel();
    this.analysing = false;
  }

  /** A game that goes on from the position shown, off the record. */
  practice(): Sitting | null {
    const moves = this.stored.moves.slice(0, this.position);
    const timeline = this.canTry && replay(this.rules, { ...this.stored, moves });
    if (!timeline) return null;

    const marks = this.stored.marks.filter((mark) => mark === 'cheats');
    const particulars = { ...this.stored, id: randomUUID(), daily: null, marks };
    return new Sitting(particulars, timeline, { practice: true });
  }

  private get canTry(): boolean {
    return this.rules.toAct(this.timeline.stateAt(this.position)) !== null;
  }

  /** A move is judged by what the player could know then, though the review shows more. */
  private knownAt(position: number): unknown {
    return this.rules.view(this.timeline.stateAt(position), PLAYER);
  }

  private show(): void {
    const { position, timeline, rules, watched } = this;
    const { id, game, deal } = this.stored;
    const advice = this.adviceAt.get(position);
    const played = this.stored.moves[position];
    const reachedItsEnd = rules.toAct(timeline.state) === null;

    this.services.show({
      id,
      game,
      deal,
      watched,
      won: reachedItsEnd ? rules.result(timeline.state).won : null,
      position,
      lastPosition: timeline.steps.length,
      view: rules.openView(timeline.stateAt(position), watched ? null : PLAYER),
      log: timeline.logAt(position),
      canTry: this.canTry,
      decision: advice && played ? { played, advice, view: this.knownAt(position) } : null,
      judgements: [...this.judgements],
      decisionCount: this.decisions.length,
      analysing: this.analysing,
    });
  }
}
