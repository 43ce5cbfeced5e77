import type { Snapshot } from '../../shared/table.ts';
import type { TaskGroup } from '../background/pool.ts';
import { adviceJob } from './jobs.ts';
import type { GameInPlay } from './game-in-play.ts';

interface HintServices {
  tasks: TaskGroup;
  report(error: unknown): void;
}

/** Asks the coach about the seat to act. `show` hears that it is thinking, and then its answer. */
export function seekHint(
  inPlay: GameInPlay,
  { tasks, report }: HintServices,
  show: (hint: Snapshot['hint']) => void,
): void {
  show('thinking');
  const question = {
    game: inPlay.header.game,
    view: inPlay.actorsView,
    seed: inPlay.seedFor('advice'),
  };
  tasks.run(adviceJob, question).then(show, (error: unknown) => {
    show(null);
    report(error);
  });
}
