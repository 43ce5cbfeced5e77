// The computer and the coach of a game that has none of its own: random playouts on its real rules.
import type { GameTypes, Level, SearchReason } from '../../../shared/contract.ts';
import { decidedAmong } from '../coach/compare.ts';
import type { Guess, Rules, Thinking } from '../contract.ts';
import { randomFor } from '../random.ts';
import { weighMoves, type Playout } from './playout.ts';

/** How many guesses at the hidden cards each move is tried in. Easy plays at random. */
const WORLDS = { normal: 20, expert: 200, coach: 500 };

/** A move that throws away this much chance of winning is a blunder. */
const BLUNDER = 0.2;

export function commonSearch<T extends GameTypes, State>(
  rules: Rules<T, State>,
  guess: Guess<T, State>,
): Thinking<T> {
  function randomMove(view: T['view'], seed: number): string {
    const random = randomFor(seed, 'move');
    return random.pick(rules.legalMoves(guess(view, random)));
  }

  function weigh(view: T['view'], seed: number, worlds: number) {
    const random = randomFor(seed, 'playouts');
    const sample = guess(view, random);
    const seat = rules.toAct(sample) ?? 0;
    const playout: Playout<T, State> = {
      guess,
      habit: (seen) => random.pick(rules.legalMoves(guess(seen, random))),
      outcome: (state) =>
        rules.toAct(state) === null ? { chance: Number(rules.result(state, seat).won) } : null,
    };
    return weighMoves({ ...rules, playout }, view, rules.legalMoves(sample), { worlds, seed });
  }

  function chooseMove(view: T['view'], level: Level, seed: number): string {
    const best = level === 'easy' ? undefined : weigh(view, seed, WORLDS[level])[0];
    return best?.move ?? randomMove(view, seed);
  }

  return {
    chooseMove,
    randomMove,
    advise(view, seed, _played, effort = 1) {
      const choices = weigh(view, seed, Math.ceil(WORLDS.coach * effort));
      const reason: SearchReason = { code: 'playouts' };
      return { measure: 'chance', choices, reason, blunder: BLUNDER, ...decidedAmong(choices) };
    },
  };
}
