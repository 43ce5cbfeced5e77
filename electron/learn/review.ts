import { randomUUID } from 'node:crypto';
import type { Judgement } from '../../shared/analysis.ts';
import type { ReviewedDecision, ReviewSnapshot, SeenMove } from '../../shared/review.ts';
import { ownSeatIn, personIn } from '../../shared/seats.ts';
import type { Decision } from '../games/coach/decisions.ts';
import { costliestIdeas } from '../games/coach/habits.ts';
import { accountOf, momentsIn } from '../games/coach/summary.ts';
import type { Game } from '../games/contract.ts';
import { rulesOf } from '../games/index.ts';
import type { StoredGame } from '../record/index.ts';
import type { ScreenOwner } from '../play/services.ts';
import type { Analyst } from './analyst.ts';
import { GameInPlay } from '../play/game-in-play.ts';
import { parOf } from './par.ts';
import { replay } from '../play/replay.ts';
import type { GameAnalysis } from './game-analysis.ts';
import type { Timeline } from '../play/timeline.ts';

const DECISIONS_AT_A_TIME = 15;

const inBrief = ({ position, grade, chance, loss }: Judgement) => ({
  position,
  grade,
  chance,
  loss,
});

/** Steps through a finished game with all cards shown, and the coach's judgements. */
export class Review implements ScreenOwner {
  readonly analysis: GameAnalysis;
  private readonly stored: StoredGame;
  private readonly timeline: Timeline;
  private readonly analyst: Analyst;
  private readonly rules: Game;
  private position: number;
  private publish: (snapshot: ReviewSnapshot) => void = () => {};

  constructor(stored: StoredGame, timeline: Timeline, analyst: Analyst) {
    this.stored = stored;
    this.timeline = timeline;
    this.analyst = analyst;
    this.rules = rulesOf(stored.game);
    this.analysis = analyst.analysisFor(stored, timeline);
    this.position = timeline.endlessStart;
  }

  enter(show: (snapshot: ReviewSnapshot) => void): void {
    this.publish = show;
    this.analyse();
  }

  goTo(position: number): void {
    this.position = Math.min(position, this.timeline.steps.length);
    this.show();
  }

  /** Judges the remaining decisions, and shows each as it comes. */
  analyse(): void {
    this.analyst.hurry(this.analysis, () => this.show());
    this.show();
  }

  cancelAnalysis(): void {
    this.analyst.close();
    this.show();
  }

  /** What is left of the analysis goes on in the background. */
  leave(): void {
    this.analyst.giveWay();
  }

  /** The moves of a few decisions, for the list. None if another game is meant. */
  movesFrom(id: string, from: number): SeenMove[][] {
    const decisions = id === this.stored.id ? this.analysis.decisions : [];
    return decisions.slice(from, from + DECISIONS_AT_A_TIME).map((one) => this.lineOf(one));
  }

  /** A game that goes on from the position shown, off the record. */
  practice(): GameInPlay | null {
    const moves = this.stored.moves.slice(0, this.position);
    const timeline = this.canTry && replay({ ...this.stored, moves });
    if (!timeline) return null;

    const flags = this.stored.flags.filter(
      (flag) => flag === 'cheats' || (flag === 'endless' && timeline.endlessStart > 0),
    );
    const header = { ...this.stored, id: randomUUID(), daily: null, flags };
    return new GameInPlay(header, timeline, { practice: true });
  }

  private get canTry(): boolean {
    return this.rules.toAct(this.timeline.stateAt(this.position)) !== null;
  }

  private get won(): boolean | null {
    const { state, endlessStart } = this.timeline;
    const isDecided = this.rules.toAct(state) === null && endlessStart === 0;
    return isDecided ? this.rules.result(state, ownSeatIn(this.stored.seats)).won : null;
  }

  private get decision(): ReviewedDecision | null {
    const judgement = this.analysis.judgements.find(({ position }) => position === this.position);
    if (!judgement) return null;
    return {
      ...judgement,
      view: this.analysis.knownAt(this.position),
      line: this.lineOf(judgement),
    };
  }

  private lineOf({ position, moves }: Pick<Decision, 'position' | 'moves'>): SeenMove[] {
    return moves.map((move, step) => ({ move, view: this.analysis.knownAt(position + step) }));
  }

  private show(): void {
    const { position, timeline, stored, won } = this;
    const { id, game, deal, seats } = stored;
    const { judgements, decisions } = this.analysis;
    const seat = personIn(seats);
    const hasAccount = won !== null && decisions.length > 0 && !this.analysis.nextQuestion;

    this.publish({
      kind: 'review',
      id,
      game,
      deal,
      seats,
      seat,
      won,
      position,
      start: timeline.endlessStart,
      lastPosition: timeline.steps.length,
      view: this.rules.openView(timeline.stateAt(position), seat),
      log: timeline.logAt(position),
      canTry: this.canTry,
      decision: this.decision,
      judgements: judgements.map(inBrief),
      decisionCount: decisions.length,
      analysing: this.analyst.isHurrying,
      accuracy: this.analysis.summary.accuracy,
      moments: momentsIn(judgements),
      habit: costliestIdeas(judgements)[0] ?? null,
      account: hasAccount ? accountOf(judgements, won, parOf(stored, judgements)) : null,
    });
  }
}
