import { expect, test } from 'vitest';
import { kindOf } from '../../../electron/games/mille-bornes/bots/compact/kinds.ts';
import { raceFrom } from '../../../electron/games/mille-bornes/bots/compact/set-up.ts';
import { worldDealer } from '../../../electron/games/mille-bornes/bots/compact/worlds.ts';
import { Dice } from '../../../electron/games/search/dice.ts';
import { CARDS } from '../../../shared/games/mille-bornes/cards.ts';
import { after, cards, deckWithout, game, statesOf } from './positions.ts';

function dealerFor(state, seed = 1) {
  const seen = game.view(state, game.toAct(state));
  return worldDealer(seen, raceFrom(seen), new Dice(seed));
}

const handOf = (hand) => CARDS.flatMap((card, kind) => Array(hand.copies(kind)).fill(card));

function chanceOfHolding(card, state) {
  const deal = dealerFor(state);
  return (
    Array.from({ length: 2000 }).filter(() => deal().hands[1].copies(kindOf(card)) > 0).length /
    2000
  );
}

/** The computer begins. Each move follows a draw. */
function opening(...moves) {
  const top = cards('roll flat-tire repair 25 repair 25 repair 25 repair 25');
  const state = game.start({ rules: 'jamb', first: 1 }, 1, [...top, ...deckWithout(top)]);
  return after(state, ...moves.flatMap((move) => ['draw', move]));
}

test.each([
  { rules: 'jamb' },
  { rules: 'standard', players: 3 },
  { rules: 'standard', players: 4 },
  { rules: 'jamb', players: 6, rightOfWay: 'limit-only' },
])('every world holds exactly the hidden cards, with %j', (options) => {
  const normal = (seen) => game.chooseMove(seen, 'normal', 0);
  const states = statesOf({ ...options, length: 'race' }, 3, normal);
  for (const state of states.filter(({ stage }) => stage === 'play')) {
    const world = dealerFor(state)();
    const others = (hands) => hands.toSpliced(game.toAct(state), 1);
    const [guessed, real] = [others(world.hands).map(handOf), others(state.hands)];
    const pile = [...world.pile.slice(0, world.drawCount)].map((kind) => CARDS[kind]);
    expect(guessed.map(({ length }) => length)).toEqual(real.map(({ length }) => length));
    expect([...guessed.flat(), ...pile].sort()).toEqual([...real.flat(), ...state.drawPile].sort());
  }
});

test('a stopped opponent who discards is unlikely to hold a Roll', () => {
  expect(chanceOfHolding('roll', opening('play roll'))).toBeGreaterThan(0.45);
  expect(chanceOfHolding('roll', opening('discard repair'))).toBeLessThan(0.1);
});

test('an opponent who made no coup is unlikely to hold the safety', () => {
  const chanceAfter = (move) =>
    chanceOfHolding('puncture-proof', opening('play roll', move, 'discard repair'));
  expect(chanceAfter('discard flat-tire')).toBeGreaterThan(0.04);
  expect(chanceAfter('play flat-tire')).toBeLessThan(0.01);
});

test('the sampled hands resemble the real one more than blind deals do', () => {
  const states = [1, 2, 3].flatMap((deal) =>
    statesOf({ rules: 'standard' }, deal, (seen) => game.chooseMove(seen, 'normal', 0)),
  );
  const cardsGuessed = (state, history, seed) => {
    const rival = dealerFor({ ...state, history }, seed)().hands[1 - state.turn];
    const real = state.hands[1 - state.turn];
    return real.filter((card, place) => place - real.indexOf(card) < rival.copies(kindOf(card)))
      .length;
  };
  const total = (historyOf) =>
    states
      .filter(({ stage }) => stage === 'play')
      .reduce((sum, state, seed) => sum + cardsGuessed(state, historyOf(state), seed), 0);
  expect(total((state) => state.history)).toBeGreaterThan(1.1 * total(() => []));
});
