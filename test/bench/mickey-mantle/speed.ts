import * as playout from '../../../electron/games/mickey-mantle/bots/compact/deal.ts';
import { Worlds } from '../../../electron/games/mickey-mantle/bots/compact/worlds.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { Dice } from '../../../electron/games/search/dice.ts';
import { printTable } from '../report.ts';
import { timed } from '../timing.ts';
import { dealFor } from './games.ts';

const dice = new Dice(1);

function throughPlay(start) {
  return () => {
    let state = start;
    while (game.toAct(state) !== null) {
      const moves = game.legalMoves(state);
      state = game.play(state, moves[dice.below(moves.length)]).state;
    }
  };
}

function compact(start, slip) {
  const view = game.view(start, game.toAct(start));
  const outset = playout.outsetOf(view);
  const firstMove = playout.packMove(game.legalMoves(start)[0]);
  const worlds = new Worlds(view, { careless: 0, slip }, dice);
  // Many worlds, or the processor would learn the branches of one by heart.
  const batch = Array.from({ length: 500 }, () => playout.emptyWorld(view.counts.length));
  for (const world of batch) {
    worlds.next(world);
    world.slips.fill(slip);
  }
  return (round) => playout.cardsLeftAfter(firstMove, outset, batch[round % batch.length]);
}

function perSecond(playouts, rounds) {
  const run = () => {
    for (const playOut of playouts) for (let round = 0; round < rounds; round++) playOut(round);
  };
  run();
  return (1000 * playouts.length * rounds) / timed(run).ms;
}

export function measureSpeed(deals) {
  const starts = deals.map((deal) => dealFor(4, deal));
  const slow = perSecond(starts.map(throughPlay), 100);
  const compactRate = (slip) =>
    perSecond(
      starts.map((start) => compact(start, slip)),
      10_000,
    );
  const row = (name, rate) => ({
    Playout: name,
    'Games a second': Number(rate.toPrecision(3)).toLocaleString('en'),
    'Times as fast': (rate / slow).toFixed(0),
  });
  printTable('Mickey Mantle: whole games at 4 seats, on one core', [
    row('Through `play`, random moves', slow),
    row('Compact, random moves', compactRate(1)),
    row("Compact, Normal's moves", compactRate(0)),
  ]);
}
