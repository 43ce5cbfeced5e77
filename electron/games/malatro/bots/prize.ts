import type { View } from '../../../../shared/games/malatro/types.ts';
import { randomFor } from '../../random.ts';
import { beatBlind, collect } from '../cash-out.ts';
import { accept, andThen } from '../state.ts';
import { view as viewOf } from '../view.ts';
import { playout } from './playout.ts';
import { chanceFrom, signsOf, weightsFor } from './run-chance.ts';
import { Shopper } from './shopper.ts';

const DEALS = 12;

/** The signs at the door of the shop that follows this round. Null if the round ends the game. */
export function signsAfterRound(view: View): number[] | null {
  if (!view.run) return null;
  const state = playout.guess(view, randomFor(view.roundsWon, 'prize'));
  const beaten = beatBlind({ ...state, playsLeft: Math.min(1, state.playsLeft - 1) });
  const paid = andThen(beaten, (next) => (next.phase === 'payout' ? collect(next) : accept(next)));
  const shop = paid.ok && paid.state.phase === 'shop' ? viewOf(paid.state) : null;
  if (!shop?.run) return null;
  return signsOf(shop, shop.run, Shopper.of(shop, shop.run, DEALS).leaving.worth, true);
}

/** The chance of winning the whole game once this round is won. */
export function prizeOf(view: View): number {
  const signs = signsAfterRound(view);
  return signs ? chanceFrom(signs, weightsFor(view)) : 1;
}
