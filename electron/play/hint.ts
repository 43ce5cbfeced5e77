import type { Snapshot } from '../../shared/table.ts';
import type { BotWorker } from '../background/pool.ts';
import type { GameInPlay } from './game-in-play.ts';

interface HintServices {
  bots: BotWorker;
  report(error: unknown): void;
}

/** Asks the coach about the seat to act. `show` hears that it is thinking, and then its answer. */
export function seekHint(
  inPlay: GameInPlay,
  { bots, report }: HintServices,
  show: (hint: Snapshot['hint']) => void,
): void {
  show('thinking');
  const job = { game: inPlay.header.game, view: inPlay.actorsView, seed: inPlay.seedFor('advice') };
  bots.advise(job).then(show, (error: unknown) => {
    show(null);
    report(error);
  });
}
