import { randomUUID } from 'node:crypto';
import type { StepWords } from '../../../shared/exercise.ts';
import { GAME_IDS, type GameId } from '../../../shared/games/index.ts';
import type { PuzzleKind, PuzzleStanding } from '../../../shared/puzzles.ts';
import { localDay } from '../../../shared/record.ts';
import type { Answer } from '../../../shared/table.ts';
import { rulesOf } from '../../games/index.ts';
import { shippedPuzzles } from '../../games/puzzles/shipped.ts';
import { refuse } from '../../play/refusals.ts';
import type { Services, WayBack } from '../../play/services.ts';
import type { Tables } from '../../play/tables.ts';
import type { Attempt } from '../../record/index.ts';
import { slotOf } from '../../record/store/games.ts';
import type { Exercise, Step, StepListeners } from '../exercises/exercise.ts';
import { ExerciseRunner } from '../exercises/runner.ts';
import { isAtMistake, waitingMistakes } from './mistakes.ts';
import { posedMistake, posedPuzzle, wordsOf, type FirstTry, type Posed } from './posed.ts';
import { isProvisional, ratedAmong, ratingFrom } from './rating.ts';
import { dailyPuzzleIn, puzzleNear, withoutComingDailies } from './schedule.ts';
import { Verdicts } from './verdicts.ts';

const today = () => localDay(Date.now());

/** Chooses puzzles, puts them on screen, and records the first try at each. */

type Reword = (words: StepWords, first: FirstTry | null) => StepWords;

export class Puzzles {
  readonly verdicts: Verdicts;
  private readonly services: Services;
  private readonly tables: Tables;

  constructor(services: Services, tables: Tables) {
    this.services = services;
    this.tables = tables;
    this.verdicts = new Verdicts(services);
  }

  /** Of the games that have puzzles. */
  standings(): PuzzleStanding[] {
    return GAME_IDS.filter((game) => rulesOf(game).puzzles).map((game) => this.standing(game));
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
    const mistake = (kind === 'mistakes' || isMistakesTurn) && this.mistakesWaiting(game, 1)[0];
    const posed = mistake || (await this.nextShipped(game, kind === 'daily'));
    if (!posed) return refuse('no-puzzle');
    const onEnd = () => this.open(game, mistake ? kind : 'any');
    this.run({ steps: [this.stepFor(posed)] }, onEnd, this.backToGame());
    return null;
  }

  /** The step that poses a puzzle and records its first try. `reword` may change its words. */
  stepFor(posed: Posed, reword: Reword = (words) => words): Step {
    const { game } = posed.position;
    const [day, rating] = [today(), this.ratingIn(game)];
    let first: FirstTry | null = null;
    let before: number | null = null;
    /** The attempt that is in the record ahead of its verdict. */
    let early: Attempt | null = null;
    const words = () => reword(wordsOf(posed, rating, first), first);

    const listeners: StepListeners = {
      onWeighing: (question) => {
        if (first) return;
        before ??= this.ratingIn(game);
        early ??= this.attemptAt(posed, day);
        if (early) this.verdicts.expect(early, question);
      },
      onTry: (tried) => {
        if (first) return words();
        before ??= this.ratingIn(game);
        const solved = tried?.isRight ?? false;
        const attempt = early ? null : this.attemptAt(posed, day);
        if (early) this.verdicts.settle(early.id, solved);
        if (attempt) this.services.record.addAttempt({ ...attempt, solved });
        first = { solved, before, after: this.ratingIn(game) };
        return words();
      },
    };
    return { ...posed, words: words(), listeners };
  }

  /** Puts steps on screen, of which some may be from `stepFor`. */
  run(exercise: Exercise, onEnd: () => Answer | Promise<Answer>, back?: WayBack): void {
    const onLeave = () => void this.verdicts.catchUp();
    this.services.router.go(new ExerciseRunner(exercise, this.services, { onEnd, onLeave }), back);
  }

  ratingIn(game: GameId): number {
    return Math.round(ratingFrom(this.services.record.attempts(game), today()).rating);
  }

  /** The first so many of the player's own mistakes that are due, as puzzles. */
  mistakesWaiting(game: GameId, most: number): Posed[] {
    const { record } = this.services;
    const attempts = record.attempts(game);
    return waitingMistakes(record, game, attempts, today())
      .map((mistake) => posedMistake(record.find(mistake.gameId), mistake, attempts))
      .filter((posed) => posed !== null)
      .take(most)
      .toArray();
  }

  private async nextShipped(game: GameId, isDaily: boolean): Promise<Posed | null> {
    const set = await shippedPuzzles(game);
    const attempts = this.services.record.attempts(game);
    const puzzle = isDaily
      ? dailyPuzzleIn(set, today())
      : puzzleNear(this.ratingIn(game), withoutComingDailies(set, today()), attempts);
    return puzzle ? posedPuzzle(game, puzzle, attempts, isDaily) : null;
  }

  private backToGame(): WayBack | undefined {
    const { tables } = this;
    const header = tables.saved.lastSeated()?.header;
    return (
      header && { to: 'game', go: () => tables.resume(tables.saved.inProgress(slotOf(header))) }
    );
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

    const difficulty = shipped?.isRated ? shipped.puzzle.difficulty : null;
    const at = Date.now();
    return { id: randomUUID(), game, puzzle: id, at, day, solved: false, difficulty, daily };
  }
}
