import { COACH_VERSION } from '../../shared/analysis.ts';
import type { Screen } from '../../shared/screen.ts';
import type { TaskGroup } from '../background/pool.ts';
import { arrivesAt, replay } from '../play/replay.ts';
import type { Services } from '../play/services.ts';
import { GameAnalysis, judgeJob } from './game-analysis.ts';

/** Background analysis starts after the table has been idle for this long. */
export const QUIET_MS = 4000;
export const AFTER_LAUNCH_MS = 30_000;
/** How many games are analysed after a launch or the end of a game, the latest first. */
export const GAMES_AT_A_TIME = 4;

/** Has the coach judge ended games in the background. */
export class Analyst {
  private readonly services: Services;
  private readonly tasks: Record<'now' | 'idle', TaskGroup>;
  /** The game being analysed. It keeps its judgements when the work is paused. */
  private analysis: GameAnalysis | null = null;
  /** Set while a review waits for that game. */
  private onProgress: (() => void) | null = null;
  private gamesLeft = 0;
  private quiet: NodeJS.Timeout | undefined;
  private launch: NodeJS.Timeout | undefined;

  constructor(services: Services) {
    this.services = services;
    this.tasks = { now: services.pool.group('now'), idle: services.pool.group('idle') };
  }

  get isHurrying(): boolean {
    return this.onProgress !== null;
  }

  open(): void {
    this.launch = setTimeout(() => this.catchUp(), AFTER_LAUNCH_MS).unref();
  }

  /** Cancels all work. An unfinished game is analysed from the start next time. */
  close(): void {
    clearTimeout(this.launch);
    this.gamesLeft = 0;
    this.analysis = null;
    this.giveWay();
  }

  /** Pauses during play, and queues the latest games when one ends. */
  follow(screen: Screen): void {
    if (screen.kind === 'table' && screen.phase === 'over') this.catchUp();
    else if (screen.kind === 'table' || screen.kind === 'exercise') this.giveWay();
  }

  /** Queues the latest games that the current coach has not judged. */
  private catchUp(): void {
    this.gamesLeft = GAMES_AT_A_TIME;
    if (!this.isHurrying) this.giveWay();
  }

  /** Pauses now, and resumes after `QUIET_MS`. */
  giveWay(): void {
    this.onProgress = null;
    this.halt();
    const hasWork = this.analysis !== null || this.gamesLeft > 0;
    if (hasWork) this.quiet = setTimeout(() => this.work(), QUIET_MS).unref();
  }

  analysisFor(stored: GameAnalysis['stored'], timeline: GameAnalysis['timeline']): GameAnalysis {
    if (this.analysis?.stored.id === stored.id) return this.analysis;
    return new GameAnalysis(stored, timeline, this.services.record.analysisOf(stored.id));
  }

  /** Works on this game now, for someone who is waiting. */
  hurry(analysis: GameAnalysis, onProgress: () => void): void {
    if (!analysis.nextQuestion) return;
    this.halt();
    this.analysis = analysis;
    this.onProgress = onProgress;
    this.judgeNext(analysis);
  }

  private halt(): void {
    clearTimeout(this.quiet);
    this.tasks.now.cancel();
    this.tasks.idle.cancel();
  }

  private work(): void {
    if (this.analysis) return this.judgeNext(this.analysis);

    const { record } = this.services;
    const [id] = record.unanalysed(COACH_VERSION, 1);
    if (id === undefined) {
      this.gamesLeft = 0;
      return;
    }
    // What an older coach judged is all judged afresh, however many games that is.
    if (record.analysisOf(id)) this.gamesLeft++;
    const stored = record.find(id);
    const timeline = stored && replay(stored);
    if (!timeline || !arrivesAt(timeline, stored)) return this.passOver(id);
    this.analysis = new GameAnalysis(stored, timeline, null);
    this.judgeNext(this.analysis);
  }

  private judgeNext(analysis: GameAnalysis): void {
    const { nextQuestion, stored, judgements } = analysis;
    if (!nextQuestion) {
      this.services.record.saveAnalysis(stored.id, analysis.summary);
      return this.finishGame();
    }
    this.tasks[this.isHurrying ? 'now' : 'idle'].run(judgeJob, nextQuestion).then(
      (judgement) => {
        judgements.push(judgement);
        this.judgeNext(analysis);
        this.onProgress?.();
      },
      (error: unknown) => {
        this.services.report(error);
        this.passOver(stored.id);
      },
    );
  }

  /** Stores an empty analysis, so the game is not retried until it is reviewed or the coach changes. */
  private passOver(id: string): void {
    this.services.record.saveAnalysis(id, {
      version: COACH_VERSION,
      judgements: [],
      accuracy: null,
    });
    this.finishGame();
  }

  private finishGame(): void {
    const { onProgress } = this;
    this.analysis = null;
    this.gamesLeft = Math.max(0, this.gamesLeft - 1);
    this.giveWay();
    onProgress?.();
  }
}
