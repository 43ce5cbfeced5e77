import { DECK, isCard } from '../../../shared/cards.ts';

export const specimen = {
  options: [{ computers: 2 }, { computers: 3 }, { computers: 4 }],
  deals: 30,
  candidateMoves: () => [...DECK, 'skip'],
  cardsFound: (state) => [...state.hands.flat(), ...state.history.filter(isCard)],
  cardsExpected: () => DECK,
  rearrangeHidden(state, seat, chance) {
    const hidden = chance.shuffle(state.hands.filter((_, owner) => owner !== seat).flat());
    const hands = state.hands.map((hand, owner) =>
      owner === seat ? hand : hidden.splice(0, hand.length),
    );
    return { ...state, hands };
  },
};
