import type { Answer } from '../../shared/table.ts';
import { rulesOf } from '../games/index.ts';
import { refuse } from '../play/refusals.ts';
import { arrivesAt, replay } from '../play/replay.ts';
import type { Services } from '../play/services.ts';
import type { Tables } from '../play/tables.ts';
import type { Analyst } from './analyst.ts';
import { mistakeExercise } from './exercises/mistakes.ts';
import { ExerciseRunner } from './exercises/runner.ts';
import { Review } from './review.ts';

/** Opens a Review, and the screens that lead back to it. */
export class Reviews {
  private readonly services: Services;
  private readonly tables: Tables;
  private readonly analyst: Analyst;

  constructor(services: Services, tables: Tables, analyst: Analyst) {
    this.services = services;
    this.tables = tables;
    this.analyst = analyst;
  }

  /** Null unless a Review is on screen. */
  get current(): Review | null {
    const { owner } = this.services.router;
    return owner instanceof Review ? owner : null;
  }

  open(id: string): Answer {
    // The game on the table may have been cleared from the record.
    const seated = this.tables.current?.inPlay;
    const stored =
      this.services.record.find(id) ?? (seated?.header.id === id ? seated.toStored() : null);
    if (!stored) return refuse('unreadable-game');
    if (!stored.ending) return refuse('not-finished');

    const timeline = replay(stored);
    if (!timeline || !arrivesAt(timeline, stored)) {
      const isOlder = stored.rulesVersion !== rulesOf(stored.game).rulesVersion;
      return refuse(isOlder ? 'older-rules' : 'replay-differs');
    }
    this.services.router.go(new Review(stored, timeline, this.analyst));
    return null;
  }

  tryFromHere(): Answer {
    const inPlay = this.current?.practice();
    if (!inPlay) return refuse('game-over');
    this.tables.open(inPlay, this.services.router.wayBackHere());
    return null;
  }

  /** "Find the better move", from the first bad move at or after this position. */
  findBetterMoves(from: number): void {
    const review = this.current;
    const exercise = review && mistakeExercise(review.analysis, from);
    if (!exercise) return;
    const back = this.services.router.wayBackHere();
    this.services.router.go(new ExerciseRunner(exercise, this.services, { onEnd: back.go }), back);
  }
}
