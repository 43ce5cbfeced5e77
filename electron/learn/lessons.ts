import type { StepWords } from '../../shared/exercise.ts';
import { infoOf, type GameId } from '../../shared/games/index.ts';
import { seatsWith } from '../../shared/seats.ts';
import type { Answer } from '../../shared/table.ts';
import { phrase, type Phrase } from '../../shared/words/messages.ts';
import type { Lesson } from '../games/contract.ts';
import { rulesOf } from '../games/index.ts';
import { refuse } from '../play/refusals.ts';
import type { Services } from '../play/services.ts';
import { Timeline } from '../play/timeline.ts';
import type { Step } from './exercises/exercise.ts';
import { ExerciseRunner } from './exercises/runner.ts';

/** A step for each cue, and one to close. Throws if the script does not follow the rules. */
function stepsOf(game: GameId, lesson: Lesson, title: Phrase): Step[] {
  const { options, deal, stackedDeck, script, closing } = lesson;
  const [rules, { seating, ladder, lessons = [] }] = [rulesOf(game), infoOf(game)];
  const seats = seatsWith(seating(options).count, 0, 'easy');
  const timeline = new Timeline(rules, seats, rules.start(options, deal, stackedDeck));
  const count = script.filter((line) => typeof line !== 'string').length;
  const steps: Step[] = [];

  function stepHere(prompt: Phrase, words: Partial<StepWords> = {}): Step {
    const moves = timeline.steps.map(({ move }) => move);
    const subtitle = phrase('lessons.step', { number: steps.length + 1, count });
    return {
      position: { game, options, seats, deal, stackedDeck, moves },
      words: { title, subtitle, prompt, notes: [], next: null, ...words },
      isGuided: true,
    };
  }

  for (const line of script) {
    for (let move; (move = rules.routineMove(timeline.state));) timeline.play(move);
    if (typeof line !== 'string') steps.push({ ...stepHere(line.text), cue: line });
    const move = typeof line === 'string' ? line : line.move;
    if (timeline.play(move)) throw new RangeError(`A guided game of ${game} cannot play "${move}"`);
  }
  const last = stepHere(closing, {
    subtitle: phrase('lessons.done'),
    next: phrase(ladder ? 'lessons.to-ladder' : 'lessons.to-game'),
    ...(lessons.length > 1 && { command: 'lessons' }),
  });
  return [...steps, last];
}

/** Opens one of a game's guided games, which is off the record. */
export async function openLesson(
  services: Services,
  { game, place }: { game: GameId; place: number },
  onEnd: () => Answer,
): Promise<Answer> {
  const lesson = (await rulesOf(game).lessons?.())?.lessons[place];
  const title = infoOf(game).lessons?.[place];
  if (!lesson || !title) return refuse('no-puzzle');
  const steps = stepsOf(game, lesson, title);
  services.router.go(new ExerciseRunner({ steps }, services, { onEnd }));
  return null;
}
