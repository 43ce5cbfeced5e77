import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { movesIn } from '../../../electron/games/mickey-mantle/view.ts';
import { interval, mean, percentInterval, printTable } from '../report.ts';
import { dealFor, endFrom, moveOf } from './games.ts';

const SEATS = [0, 1, 2, 3];
const isSeven = (move) => move.startsWith('7');

/** One deal with the player in this seat and Normal in the others. */
function playSeat(player, deal, seat) {
  const kept = [];
  const end = endFrom(dealFor(SEATS.length, deal), (view) => {
    if (view.seat !== seat) return moveOf('normal', view, deal);
    const move = moveOf(player, view, deal);
    const moves = movesIn(view);
    if (moves.some(isSeven) && !moves.every(isSeven)) kept.push(Number(!isSeven(move)));
    return move;
  });
  const skips = end.history.filter((move) => move === 'skip').length;
  return { kept, skips, won: Number(game.result(end, seat).won) };
}

function row(name, player, deals) {
  const played = deals.map((deal) => SEATS.map((seat) => playSeat(player, deal, seat)));
  const byDeal = (figure) =>
    played
      .map((games) => games.flatMap((one) => one[figure]))
      .filter((samples) => samples.length > 0)
      .map(mean);
  return {
    Player: name,
    'Keeps a seven when it may': percentInterval(byDeal('kept')),
    'Skips a deal': interval(byDeal('skips'), 1),
    Wins: percentInterval(byDeal('won')),
  };
}

export function measureStyle(deals) {
  printTable(`Mickey Mantle: styles against three Normals, ${deals.length} deals`, [
    row('Normal', 'normal', deals),
    row('Holds back', 'holds-back', deals),
  ]);
}
