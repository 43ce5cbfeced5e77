import { randomUUID } from 'node:crypto';
import type { GameId } from '../../../shared/games/index.ts';
import { NO_SCREEN, type AppState } from '../../../shared/ipc.ts';
import type { Puzzle, PuzzleKind, PuzzleSnapshot } from '../../../shared/puzzles.ts';
import type { PuzzleSource, PuzzleStanding } from '../../../shared/puzzles.ts';
import { localDay } from '../../../shared/record.ts';
import type { Answer } from '../../../shared/table.ts';
import { shippedPuzzles } from '../../games/puzzles/shipped.ts';
import type { Attempt } from '../../record/index.ts';
import { refuse } from '../../play/refusals.ts';
import type { TrialListeners, TrialPosition } from '../exercises/runner.ts';
import { isAtMistake, waitingMistakes } from './mistakes.ts';
import { positionOf, positionOfMistake } from './positions.ts';
import { isProvisional, ratedAmong, ratingFrom } from './rating.ts';
import { dailyPuzzleIn, daysSolved, puzzleNear, withoutComingDailies } from './schedule.ts';
import { Verdicts, type VerdictServices } from './verdicts.ts';

interface PuzzleServices extends VerdictServices {
  publish(changes: Partial<AppState>): void;
  openTrial(position: TrialPosition, listeners: TrialListeners): void;
  /** The game in progress whose table the player was last at, unless they have gone home since. */
  leftGame(): GameId | null;
}

interface Posed extends Pick<Puzzle, 'id' | 'sequel'>, Partial<Pick<Puzzle, 'idea'>> {
  position: TrialPosition;
  source: PuzzleSource;
}

const today = () => localDay(Date.now());

/** Chooses puzzles, puts them on screen, and records the first try at each. */
export class Puzzles {
  readonly verdicts: Verdicts;
  private readonly services: PuzzleServices;

  constructor(services: PuzzleServices) {
    this.services = services;
    this.verdicts = new Verdicts(services);
  }

  standing(game: GameId): PuzzleStanding {
    const { record } = this.services;
    const attempts = record.attempts(game);
    const rating = ratingFrom(attempts, today());
    const rated = ratedAmong(attempts);
    const atDaily = attempts.find(({ daily, day }) => daily && day === today());
    const daily = atDaily?.solved ? 'solved' : 'missed';
    return {
      game,
      rating: Math.round(rating.rating),
      isProvisional: isProvisional(rating),
      tried: rated.length,
      solved: rated.filter(({ solved }) => solved).length,
      daily: atDaily ? daily : 'waiting',
      hasMistakes: !waitingMistakes(record, game, attempts, today()).next().done,
    };
  }

  /** When no mistake is waiting, a puzzle near the rating takes its place. */
  async open(game: GameId, kind: PuzzleKind): Promise<Answer> {
    const last = this.services.record.attempts(game).at(-1);
    const isMistakesTurn = kind === 'any' && last !== undefined && !isAtMistake(last);
    const mistake = (kind === 'mistakes' || isMistakesTurn) && this.nextMistake(game);
    const posed = mistake || (await this.nextShipped(game, kind === 'daily'));
    if (!posed) return refuse('no-puzzle');
    this.pose(posed, mistake ? kind : 'any');
    return null;
  }

  private ratingIn(game: GameId): number {
    return Math.round(ratingFrom(this.services.record.attempts(game), today()).rating);
  }

  private nextMistake(game: GameId): Posed | null {
    const { record } = this.services;
    const attempts = record.attempts(game);
    for (const { id, gameId, judgement } of waitingMistakes(record, game, attempts, today())) {
      const stored = record.find(gameId);
      const position = stored && positionOfMistake(stored, judgement);
      if (!position) continue;
      const progress = { deal: stored.deal, daysSolved: daysSolved(id, attempts) };
      return { id, position, source: { from: 'own-game', ...progress } };
    }
    return null;
  }

  private async nextShipped(game: GameId, isDaily: boolean): Promise<Posed | null> {
    const set = await shippedPuzzles(game);
    const attempts = this.services.record.attempts(game);
    const puzzle = isDaily
      ? dailyPuzzleIn(set, today())
      : puzzleNear(this.ratingIn(game), withoutComingDailies(set, today()), attempts);
    const position = puzzle && positionOf(game, puzzle);
    if (!position) return null;

    const { id, idea, sequel, difficulty } = puzzle;
    const isRated = attempts.every((attempt) => attempt.puzzle !== id);
    return { id, idea, sequel, position, source: { from: 'set', isDaily, difficulty, isRated } };
  }

  private pose(posed: Posed, kind: PuzzleKind): void {
    const { record, publish, openTrial, leftGame } = this.services;
    const { position, source, idea, sequel } = posed;
    const day = today();
    const opening = { kind, source, rating: this.ratingIn(position.game), leftGame: leftGame() };
    let outcome: PuzzleSnapshot['outcome'] = null;
    /** The attempt that is in the record ahead of its verdict. */
    let early: Attempt | null = null;

    openTrial(position, {
      show(trial) {
        const puzzle = { ...opening, outcome, ...(trial.answer && { sequel }) };
        publish({ ...NO_SCREEN, trial, puzzle });
      },
      onWeighing: (job) => {
        if (outcome) return;
        early ??= this.attemptAt(posed, day);
        if (early) this.verdicts.expect(early, job);
      },
      onTry: (tried) => {
        if (outcome) return;
        const solved = tried?.isRight ?? false;
        if (early) {
          this.verdicts.settle(early.id, solved);
        } else {
          const attempt = this.attemptAt(posed, day);
          if (attempt) record.addAttempt({ ...attempt, solved });
        }
        outcome = { solved, idea, rating: this.ratingIn(position.game) };
      },
    });
  }

  /**
   * A miss made now, or null if today's daily puzzle has had its try. `openedOn` keeps yesterday's,
   * solved after midnight, from using up today's.
   */
  private attemptAt({ id, position, source }: Posed, openedOn: string): Attempt | null {
    const { game } = position;
    const day = today();
    const shipped = source.from === 'set' ? source : null;
    const daily = shipped?.isDaily === true && day === openedOn;
    if (daily && this.standing(game).daily !== 'waiting') return null;

    const difficulty = shipped?.isRated ? shipped.difficulty : null;
    const at = Date.now();
    return { id: randomUUID(), game, puzzle: id, at, day, solved: false, difficulty, daily };
  }
}
