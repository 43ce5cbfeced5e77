import { COACH_VERSION, type Analysis, type Judgement } from '../../shared/analysis.ts';
import { ownSeatIn } from '../../shared/seats.ts';
import type { GameId } from '../../shared/games/index.ts';
import type { Job } from '../background/pool.ts';
import { judge } from '../games/coach/judge.ts';
import { analysisOf } from '../games/coach/summary.ts';
import { deriveSeed } from '../games/random.ts';
import { decisionsIn, type Decision } from '../games/coach/decisions.ts';
import { rulesOf } from '../games/index.ts';
import type { StoredGame } from '../record/index.ts';
import type { Timeline } from '../play/timeline.ts';

interface DecisionQuestion {
  game: GameId;
  decision: Decision;
  seed: number;
}

export const judgeJob: Job<DecisionQuestion, Judgement> = {
  name: 'judge',
  run: ({ game, decision, seed }) => judge(game, decision, seed),
};

const outlineOf = (decisions: readonly Pick<Decision, 'position' | 'moves'>[]) =>
  JSON.stringify(decisions.map(({ position, moves }) => [position, moves]));

/** The decisions of one ended game, and the coach's judgements as far as they have come. */
export class GameAnalysis {
  readonly stored: StoredGame;
  readonly timeline: Timeline;
  readonly decisions: readonly Decision[];
  readonly judgements: Judgement[];

  /** Reuses `earlier` if the current coach made it for the same decisions. */
  constructor(stored: StoredGame, timeline: Timeline, earlier: Analysis | null) {
    const { game, moves, seats } = stored;
    const states = moves.map((_, position) => timeline.stateAt(position));
    const decisions = decisionsIn(rulesOf(game), states, moves, ownSeatIn(seats));
    this.stored = stored;
    this.timeline = timeline;
    // What came before Endless has a review of its own.
    this.decisions = decisions.filter(({ position }) => position >= timeline.endlessStart);

    const judgements = earlier?.version === COACH_VERSION ? earlier.judgements : [];
    this.judgements = outlineOf(judgements) === outlineOf(this.decisions) ? judgements : [];
  }

  /** Null once all is judged. */
  get nextQuestion(): DecisionQuestion | null {
    const decision = this.decisions[this.judgements.length];
    if (!decision) return null;
    return { game: this.stored.game, decision, seed: this.seedAt(decision.position) };
  }

  /** Of the decisions judged so far. */
  get summary(): Analysis {
    const { game, options } = this.stored;
    return analysisOf(this.judgements, rulesOf(game).errorRates(options));
  }

  /** The seed of a hint at the same position, so that the coach agrees with itself. */
  seedAt(position: number): number {
    return deriveSeed(this.stored.deal, 'advice', position);
  }

  /** A move is judged by what the player could know then, though a review shows more. */
  knownAt(position: number): Decision['view'] {
    const { game, seats } = this.stored;
    return rulesOf(game).view(this.timeline.stateAt(position), ownSeatIn(seats));
  }
}
