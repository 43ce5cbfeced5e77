// Every fact in a reason is worked out again, from what the two moves do on the real rules.
import { expect, test } from 'vitest';
import { edgeOnTable } from '../../../electron/games/mille-bornes/bots/reasons/index.ts';
import { FAMILIES, HAZARDS } from '../../../shared/games/mille-bornes/cards.ts';
import { after, game, statesOf } from './positions.ts';

const count = (cards, card) => cards.filter((one) => one === card).length;
const cardOf = (move) => move.split(' ')[1];
const has = (car, safety) => car.safeties.some(({ card }) => card === safety);

/** All the sums that some of these cards make, with no more 200s than the car may still play. */
function sumsOf(cards, car) {
  const twoHundreds = Math.min(count(cards, '200'), 2 - count(car.distance, '200'));
  return [...cards.filter((card) => Number(card) < 200), ...Array(twoHundreds).fill('200')].reduce(
    (sums, card) => [...sums, ...sums.map((sum) => sum + Number(card))],
    [0],
  );
}

/** `a` is where the better move leads, and `b` where the other does. */
function factsOf(state, best, other) {
  const seat = game.toAct(state);
  const { target } = game.view(state, seat);
  const car = seat % state.cars.length;
  const hidden = [...state.drawPile, ...state.hands.toSpliced(seat, 1).flat()];
  const unseen = (card) => count(hidden, card);
  const [a, b] = [best, other].map((move) => {
    const next = after(state, move);
    const [own, hand] = [next.cars[car], next.hands[seat]];
    const canFinish = sumsOf(hand, own).includes(target - own.miles);
    return { ...next, move, own, hand, canFinish, card: cardOf(move) };
  });
  const threats = (safety) =>
    HAZARDS.filter((hazard) => FAMILIES[hazard].safety === safety).reduce(
      (sum, hazard) => sum + unseen(hazard),
      0,
    );
  const victimOf = ({ cars }) =>
    cars.findIndex((one, place) => JSON.stringify(one) !== JSON.stringify(state.cars[place]));
  const rivals = state.cars.toSpliced(car, 1);
  return { state, seat, target, a, b, unseen, threats, victimOf, rivals };
}

const remedied = (card) => HAZARDS.find((hazard) => FAMILIES[hazard].remedy === card);
const losesOnly = (card, { a, b }) => a.hand.includes(card) && !b.hand.includes(card);

const USELESS = {
  'past-target': (card, { a }) => a.own.miles + Number(card) > 1000,
  'third-200': (card, { a }) => card === '200' && count(a.own.distance, '200') === 2,
  'opponent-safe': (card, { rivals }) => rivals.every((car) => has(car, FAMILIES[card].safety)),
  'own-safety': (card, { a }) => has(a.own, FAMILIES[remedied(card)].safety),
  'hazards-gone': (card, { a, unseen }) =>
    unseen(remedied(card)) === 0 && a.own.hazard !== remedied(card),
};

const CLAIMS = {
  'reaches-target': ({ target }, { a, b }) => a.own.miles === target && b.own.miles < target,
  'waits-for-delay': ({ drawCount }, { state, target, a, b }) =>
    drawCount === state.drawPile.length && b.own.miles === target && a.hand.includes(b.card),
  'keeps-safe-trip': (_, { a, b }) =>
    !a.own.distance.includes('200') && b.own.distance.includes('200'),
  'keeps-exact-finish': ({ milesLeft }, { target, a, b }) =>
    a.canFinish && !b.canFinish && milesLeft === target - a.own.miles,
  'more-miles': ({ miles }, { a, b }) => a.own.miles - b.own.miles === miles,
  'gets-rolling': ({ milesInHand }, { a, b }) =>
    a.own.rolling && !b.own.rolling && sumsOf(a.hand, a.own).includes(milesInHand),
  'clears-hazard': ({ hazard }, { a, b }) => !a.own.hazard && b.own.hazard === hazard,
  'lifts-limit': (_, { a, b }) => !a.own.limited && b.own.limited,
  'keeps-for-coup': ({ safety, hazardsUnseen }, facts) =>
    losesOnly(safety, facts) && facts.threats(safety) === hazardsUnseen,
  'no-coup-left': ({ safety }, { a, seat, threats }) => a.turn === seat && threats(safety) === 0,
  'extra-turn': (_, { a, b, seat }) => a.turn === seat && (b.turn !== seat || b.stage !== 'draw'),
  'stops-rival': ({ car, milesLeft }, { a, b, target }) =>
    !a.cars[car].rolling && b.cars[car].rolling && a.cars[car].miles + milesLeft === target,
  'slows-rival': ({ car, milesLeft }, { a, b, target }) =>
    a.cars[car].limited && !b.cars[car].limited && a.cars[car].miles + milesLeft === target,
  'hits-leader': ({ car, lead }, { a, b, victimOf }) =>
    victimOf(a) === car && a.cars[car].miles - a.cars[victimOf(b)].miles === lead,
  'hits-match-leader': ({ car, lead }, { state, a, b, victimOf }) =>
    victimOf(a) === car &&
    lead === state.finished.reduce((sum, { points }) => sum + points[car] - points[victimOf(b)], 0),
  'no-coup-risk': ({ safety }, { a, b, unseen }) =>
    FAMILIES[b.card].safety === safety &&
    unseen(safety) === 1 &&
    (a.move.startsWith('discard') || unseen(FAMILIES[a.card]?.safety) === 0),
  'scarcer-remedy': (edge, { a, b, unseen }) =>
    unseen(FAMILIES[a.card].remedy) === edge.unseen &&
    unseen(FAMILIES[b.card].remedy) === edge.otherUnseen,
  'useless-card': ({ card, why }, facts) => facts.a.card === card && USELESS[why](card, facts),
  'spare-card': ({ card, copies }, { a, b }) =>
    count(a.hand, card) === copies - 1 && !b.hand.includes(b.card),
  'keeps-needed-remedy': ({ card }, facts) => {
    const { needsRoll, limited, hazard } = facts.a.own;
    const isNeeded =
      { roll: needsRoll, 'end-of-limit': limited }[card] ?? hazard === remedied(card);
    return isNeeded && losesOnly(card, facts);
  },
  'keeps-remedy': ({ card, hazardsUnseen }, facts) =>
    losesOnly(card, facts) && facts.unseen(remedied(card)) === hazardsUnseen,
  'keeps-hazard': ({ card }, { b, rivals }) =>
    b.move === `discard ${card}` && rivals.some((car) => !has(car, FAMILIES[card].safety)),
  'keeps-miles': ({ miles }, { a, b }) => {
    const [kept, otherKept] = [a, b].map(({ hand }) =>
      hand.reduce((sum, card) => sum + (Number(card) || 0), 0),
    );
    return kept - otherKept === miles;
  },
};

const TABLES = [
  { rules: 'jamb' },
  { rules: 'standard', players: 3 },
  { rules: 'standard', players: 4 },
  { rules: 'standard', players: 6, length: 'race' },
];

test('in thousands of real positions, what is claimed of two moves is so', () => {
  const normal = (seen) => game.chooseMove(seen, 'normal', 0);
  const states = TABLES.flatMap((table) =>
    [1, 2, 3].flatMap((deal) => statesOf(table, deal, normal)),
  ).filter((state) => state.stage === 'play' && state.asked === undefined);
  const checked = new Set();
  for (const [place, state] of states.entries()) {
    const seen = game.view(state, game.toAct(state));
    const moves = seen.moves.filter((move) => cardOf(move));
    for (const best of new Set([moves[0], moves[place % moves.length]])) {
      for (const other of moves.filter((move) => move !== best)) {
        const edge = edgeOnTable(seen, best, other);
        if (!edge) continue;
        const holds = CLAIMS[edge.code](edge, factsOf(state, best, other));
        if (!holds) expect.fail(`${JSON.stringify(edge)}: ${best} over ${other}`);
        checked.add(edge.code);
      }
    }
  }
  expect(states.length).toBeGreaterThan(2000);
  expect([...checked].sort()).toEqual(Object.keys(CLAIMS).sort());
});
