import { afterPass } from '../../../electron/games/mille-bornes/coup.ts';
import { deckOf } from '../../../shared/games/mille-bornes/table.ts';
import { CARDS, HAZARDS } from '../../../shared/games/mille-bornes/cards.ts';

const cardsOn = (car) => [
  ...car.battle,
  ...car.speed,
  ...car.distance,
  ...car.safeties.map(({ card }) => card),
];

export const specimen = {
  options: [
    { rules: 'jamb' },
    { rules: 'standard', rightOfWay: 'limit-only', length: 'race' },
    { rules: 'standard', players: 3 },
    { rules: 'jamb', players: 3, rightOfWay: 'limit-only', length: 'race' },
    { rules: 'standard', players: 4, length: 'race' },
    { rules: 'jamb', players: 4, rightOfWay: 'limit-only' },
    { rules: 'jamb', players: 6, length: 'race' },
    { rules: 'standard', players: 6, rightOfWay: 'limit-only', length: 'race' },
  ],
  deals: 2,
  effort: 0.05,
  candidateMoves: () => [
    ...['draw', 'coup', 'pass', 'extend', 'finish', 'next'],
    ...HAZARDS.flatMap((card) => [0, 1, 2, 3].map((car) => `play ${card} on ${car}`)),
    ...CARDS.flatMap((card) => [`play ${card}`, `discard ${card}`]),
  ],
  cardsFound: (state) => [
    ...state.hands.flat(),
    ...(state.drawn ? [state.drawn] : []),
    ...state.drawPile,
    ...state.discards,
    ...state.cars.flatMap(cardsOn),
  ],
  cardsExpected: deckOf,
  rearrangeHidden(state, seat, random) {
    const hiddenDraw = state.drawn && state.turn !== seat ? [state.drawn] : [];
    const others = state.hands.filter((_, owner) => owner !== seat).flat();
    const hidden = random.shuffle([...others, ...hiddenDraw, ...state.drawPile]);
    const hands = state.hands.map((hand, owner) =>
      owner === seat ? hand : hidden.splice(0, hand.length),
    );
    const drawn = hiddenDraw.length > 0 ? hidden.pop() : state.drawn;
    // Another seat that was asked for a coup may no longer hold the safety.
    const asking = state.asked === seat ? state : afterPass(state);
    return { ...asking, hands, drawn, drawPile: hidden, seed: random.below(1e9) };
  },
};
