import { DAILIES, dailyNumber, dailyOptions, dayNumber } from '../../shared/daily.ts';
import { GAME_IDS } from '../../shared/games/index.ts';
import { localDay } from '../../shared/record.ts';
import type { Answer } from '../../shared/table.ts';
import { MISTAKES_A_DAY, type Tasks, type TaskState } from '../../shared/today.ts';
import { rulesOf } from '../games/index.ts';
import type { Puzzles } from '../learn/puzzles/index.ts';
import { isAtMistake } from '../learn/puzzles/mistakes.ts';
import type { Posed } from '../learn/puzzles/posed.ts';
import { refuse } from '../play/refusals.ts';
import type { ParlourRecord } from '../record/index.ts';
import type { DailyGame } from '../record/statistics/daily.ts';

function stateOf(games: readonly DailyGame[]): TaskState {
  const outcomes = games.map(({ outcome }) => outcome);
  if (outcomes.includes(null)) return 'playing';
  if (outcomes.includes('won')) return 'solved';
  return outcomes.length > 0 ? 'missed' : 'waiting';
}

/** The few things that there are to do on a day. */
export class Today {
  private readonly record: ParlourRecord;
  private readonly puzzles: Puzzles;

  constructor(record: ParlourRecord, puzzles: Puzzles) {
    this.record = record;
    this.puzzles = puzzles;
  }

  tasksOn(day: string): Tasks {
    const deals = GAME_IDS.flatMap((game) => {
      const played = this.record.dailyGames(game);
      return DAILIES.filter((daily) => dailyOptions(game, daily, day)).map((daily) => {
        const state = stateOf(played.filter(({ deal }) => deal === dailyNumber(daily, day)));
        return { game, daily, state };
      });
    });
    if (day !== localDay(Date.now())) return { deals, puzzle: null, mistakes: null };

    // The games take turns to give the puzzle.
    const givers = GAME_IDS.filter((one) => rulesOf(one).puzzles);
    const game = givers[dayNumber(day) % givers.length];
    const tried = this.mistakesTried();
    return {
      deals,
      puzzle: game ? { game, state: this.puzzles.standing(game).daily } : null,
      mistakes: { tried, waiting: this.mistakesLeft(tried).length },
    };
  }

  poseMistakes(onEnd: () => Answer): Answer {
    const steps = this.mistakesLeft(this.mistakesTried()).map((posed) =>
      this.puzzles.stepFor(posed, (words) => ({ ...words, command: 'today' })),
    );
    if (steps.length === 0) return refuse('no-puzzle');
    this.puzzles.run({ steps }, onEnd);
    return null;
  }

  private mistakesTried(): number {
    const today = localDay(Date.now());
    const tried = this.record.attempts().filter((one) => one.day === today && isAtMistake(one));
    return Math.min(MISTAKES_A_DAY, tried.length);
  }

  /** Each game's first comes before any game's second. */
  private mistakesLeft(tried: number): Posed[] {
    const count = MISTAKES_A_DAY - tried;
    return GAME_IDS.flatMap((game) => [...this.puzzles.mistakesWaiting(game, count).entries()])
      .sort(([a], [b]) => a - b)
      .slice(0, count)
      .map(([, posed]) => posed);
  }
}
