// Every fact in a reason is worked out again, on the real rules.
import { describe, expect, test } from 'vitest';
import { SeenRound } from '../../../electron/games/malatro/bots/compact/seen-round.ts';
import { playout } from '../../../electron/games/malatro/bots/playout.ts';
import { actionOf, explain, lackOf } from '../../../electron/games/malatro/bots/round-reasons.ts';
import { combinationsIn } from '../../../electron/games/malatro/editions/index.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { randomFor } from '../../../electron/games/random.ts';
import { PLAIN_RUN } from '../../../shared/games/malatro/info.ts';
import { choiceOf, isAsGoodAsBest } from '../../../shared/grades.ts';
import { after, eventOf, playedBy } from './tables.ts';

const random = randomFor(1, 'claims');
const deals = (count) => Array.from({ length: count }, (_, deal) => deal + 1);
const movesOf = (state, verb) => malatro.legalMoves(state).filter((move) => move.startsWith(verb));
const placesOf = (move) => move.split(' ').slice(1).map(Number);
const keptBy = (move, { hand }) =>
  hand.filter((_, place) => !placesOf(move).includes(place)).map(({ face }) => face);

const states = [
  ...deals(170).flatMap((deal) => playedBy('easy', { mode: 'classic' }, deal)),
  ...deals(240).flatMap((deal) => playedBy('easy', PLAIN_RUN, deal)),
];
const rounds = states.filter(
  ({ phase, hand }) => phase === 'round' && !hand.some(({ faceDown }) => faceDown),
);

test('in thousands of positions, a play scores and leaves what the reason says', () => {
  const codes = new Set();
  for (const state of rounds) {
    const view = malatro.view(state);
    const seen = new SeenRound(view);
    for (const move of [malatro.chooseMove(view, 'easy', 1), random.pick(movesOf(state, 'play'))]) {
      if (malatro.preview(view, move).uncertain) continue;
      const why = explain(seen, actionOf(move));
      const { combination, score } = eventOf(state, move, 'scored');
      const next = after(state, move);
      codes.add(why.code);
      expect(why).toMatchObject({ combination, score });
      expect(why.code === 'wins-now').toBe(state.total + score >= view.target);
      if (why.kept) expect(why.kept).toEqual(keptBy(move, state));
      if (next.phase !== 'round') continue;
      expect(lackOf(seen, move)).toMatchObject({
        left: view.target - next.total,
        plays: next.playsLeft,
      });
    }
  }
  expect(rounds.length).toBeGreaterThan(2000);
  expect([...codes].sort()).toEqual(['best-score', 'plays-and-keeps', 'wins-now']);
});

test('no play scores more than the one that is called the highest', () => {
  for (const state of rounds.filter((_, place) => place % 40 === 0)) {
    const view = malatro.view(state);
    const why = explain(new SeenRound(view), actionOf(malatro.chooseMove(view, 'easy', 1)));
    const scores = movesOf(state, 'play').map((move) => malatro.preview(view, move).score);
    expect(why.code === 'plays-and-keeps').toBe(
      why.code !== 'wins-now' && why.score < Math.max(...scores),
    );
  }
});

test('a discard brings its combination about as often as the reason says', () => {
  const WORLDS = 150;
  const gaps = rounds
    .filter(({ mode, discardsLeft }) => mode === 'classic' && discardsLeft > 0)
    .slice(0, 20)
    .map((state) => {
      const view = malatro.view(state);
      const move = random.pick(movesOf(state, 'discard'));
      const why = explain(new SeenRound(view), actionOf(move));
      const enough = combinationsIn(view).slice(combinationsIn(view).indexOf(why.combination));
      const hits = deals(WORLDS).filter(() => {
        const drawn = after(playout.guess(view, random), move);
        const seen = malatro.view(drawn);
        return movesOf(drawn, 'play')
          .filter((play) => placesOf(play).length === 5)
          .some((play) => enough.includes(malatro.preview(seen, play).combination));
      });
      expect(why.kept).toEqual(keptBy(move, state));
      return Math.abs(hits.length / WORLDS - why.chance);
    });
  expect(gaps).toHaveLength(20);
  expect(Math.max(...gaps)).toBeLessThan(0.2);
});

describe('in a shop', () => {
  const shops = states
    .filter(({ phase }) => phase === 'shop')
    .filter((_, place) => place % 22 === 0);
  const cases = shops.map((state) => {
    const played = random.pick([...movesOf(state, 'buy'), ...movesOf(state, 'sell'), 'begin']);
    const view = malatro.view(state);
    return { state, view, played, advice: malatro.advise(view, 1, played, 0.2) };
  });

  test('a purchase is set against this ante’s boss, and is said to help only if it does', () => {
    const purchases = cases.filter(({ advice }) =>
      ['strengthens', 'grows'].includes(advice.reason.code),
    );
    expect(purchases.length).toBeGreaterThan(5);
    for (const {
      view,
      advice: { reason },
    } of purchases) {
      const { boss, target } = view.run.blinds.at(-1);
      expect(reason).toMatchObject({ boss: boss.name, target });
      expect(reason.after).toBeGreaterThan(reason.before);
    }
  });

  test('a worse move is named, with the money that it leaves', () => {
    const faults = cases.filter(
      ({ played, advice }) => !isAsGoodAsBest(choiceOf(advice, played), advice),
    );
    expect(faults.length).toBeGreaterThan(5);
    for (const { state, played, advice } of faults) {
      const { money } = played === 'begin' ? state : after(state, played);
      expect(advice.reason, played).toMatchObject({ over: played, lack: { money } });
    }
  });
});
