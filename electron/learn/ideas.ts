import type { Idea } from '../../shared/contract.ts';
import type { StepWords } from '../../shared/exercise.ts';
import type { GameId } from '../../shared/games/index.ts';
import { localDay } from '../../shared/record.ts';
import type { Answer } from '../../shared/table.ts';
import { phrase } from '../../shared/words/messages.ts';
import { ideaMissed } from '../games/coach/habits.ts';
import { exampleOf, shippedPuzzles } from '../games/puzzles/shipped.ts';
import { refuse } from '../play/refusals.ts';
import type { Services, WayBack } from '../play/services.ts';
import { recentGames } from './habits.ts';
import { Puzzles } from './puzzles/index.ts';
import { isPosable, mistakeId } from './puzzles/mistakes.ts';
import { posedMistake, posedPuzzle, stepOfPuzzle, type Posed } from './puzzles/posed.ts';
import { freshestFirst, mistakesDue, withoutComingDailies } from './puzzles/schedule.ts';

const DRILL_LENGTH = 5;

function pageWords(idea: Idea): StepWords {
  return {
    title: phrase(`idea.${idea}`),
    subtitle: phrase('habit.subtitle'),
    prompt: phrase(`lesson-of.${idea}`),
    notes: [
      { text: phrase('habit.why', { text: phrase(`why.${idea}`) }) },
      { text: phrase('habit.unless', { text: phrase(`unless.${idea}`) }) },
    ],
    next: phrase('habit.practise'),
  };
}

function closingWords(idea: Idea, solved: number, count: number): StepWords {
  return {
    title: phrase('habit.drill-done'),
    subtitle: phrase(`idea.${idea}`),
    prompt: phrase('habit.drill-score', { solved, count }),
    notes: [{ text: phrase(`lesson-of.${idea}`) }],
    next: phrase('better-move.finish'),
  };
}

/** An idea's page, and the drill that practises it. Both lead back to where they were opened. */
export class Ideas {
  private readonly services: Services;
  private readonly puzzles: Puzzles;

  constructor(services: Services, puzzles: Puzzles) {
    this.services = services;
    this.puzzles = puzzles;
  }

  async openPage(game: GameId, idea: Idea): Promise<Answer> {
    const example = await exampleOf(game, idea);
    if (!example) return refuse('no-puzzle');
    const { position } = stepOfPuzzle(game, example);
    const steps = [{ position, shown: example.advice, words: pageWords(idea) }];
    const back = this.services.router.wayBackHere();
    this.puzzles.run({ steps }, () => this.practise(game, idea, back), back);
    return null;
  }

  async practise(game: GameId, idea: Idea, from?: WayBack): Promise<Answer> {
    const chosen = await this.choose(game, idea);
    const last = chosen.at(-1);
    if (!last) return refuse('no-puzzle');

    const count = chosen.length;
    const solved = new Set<string>();
    const steps = chosen.map((posed, place) =>
      this.puzzles.stepFor(posed, (words, first) => {
        if (first?.solved) solved.add(posed.id);
        const values = { idea: phrase(`idea.${idea}`), number: place + 1, count };
        return { ...words, subtitle: phrase('habit.drill', values), command: undefined };
      }),
    );
    const closing = () => ({
      position: last.position,
      words: closingWords(idea, solved.size, count),
    });
    const back = from ?? this.services.router.wayBackHere();
    this.puzzles.run({ steps: [...steps, closing] }, back.go, back);
    return null;
  }

  /** The player's own mistakes first, unless they are learnt or were tried today. */
  private async choose(game: GameId, idea: Idea): Promise<Posed[]> {
    const { record } = this.services;
    const today = localDay(Date.now());
    const set = withoutComingDailies(await shippedPuzzles(game), today, 0);
    const attempts = record.attempts(game);
    const mistakes = recentGames(record, game).flatMap(({ gameId, judgements }) =>
      judgements
        .filter((judgement) => ideaMissed(judgement) === idea && isPosable(judgement))
        .map((judgement) => ({ id: mistakeId(gameId, judgement.position), gameId, judgement })),
    );
    const own = mistakesDue(mistakes, attempts, today)
      .slice(0, DRILL_LENGTH)
      .flatMap((mistake) => posedMistake(record.find(mistake.gameId), mistake, attempts) ?? []);

    const ofIdea = set.filter((puzzle) => puzzle.idea === idea);
    const shipped = freshestFirst(this.puzzles.ratingIn(game), ofIdea, attempts);
    return [...own, ...shipped.map((puzzle) => posedPuzzle(game, puzzle, attempts))].slice(
      0,
      DRILL_LENGTH,
    );
  }
}
