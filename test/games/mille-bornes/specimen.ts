import { deckOf } from '../../../shared/games/mille-bornes/table.ts';
import { CARDS } from '../../../shared/games/mille-bornes/cards.ts';

const cardsOn = (car) => [
  ...car.battle,
  ...car.speed,
  ...car.distance,
  ...car.safeties.map(({ card }) => card),
];

export const specimen = {
  options: [{ rules: 'jamb' }, { rules: 'standard' }],
  deals: 3,
  candidateMoves: () => [
    ...['draw', 'coup', 'extend', 'finish', 'next'],
    ...CARDS.flatMap((card) => [`play ${card}`, `discard ${card}`]),
  ],
  cardsFound: (state) => [
    ...state.hands.flat(),
    ...(state.drawn ? [state.drawn] : []),
    ...state.drawPile,
    ...state.discards,
    ...state.cars.flatMap(cardsOn),
  ],
  cardsExpected: () => deckOf({}),
  rearrangeHidden(state, seat, chance) {
    const hiddenDraw = state.drawn && state.turn !== seat ? [state.drawn] : [];
    const hidden = chance.shuffle([...state.hands[1 - seat], ...hiddenDraw, ...state.drawPile]);
    const hands = state.hands.map((hand, owner) =>
      owner === seat ? hand : hidden.splice(0, hand.length),
    );
    const drawn = hiddenDraw.length > 0 ? hidden.pop() : state.drawn;
    return { ...state, hands, drawn, drawPile: hidden, seed: chance.below(1e9) };
  },
};
