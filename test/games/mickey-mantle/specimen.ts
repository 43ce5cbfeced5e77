import { DECK, isCard } from '../../../shared/cards.ts';
import { CUSTOM_TABLES } from './positions.ts';

export const specimen = {
  options: [{ computers: 2 }, { computers: 3 }, { computers: 4 }, ...CUSTOM_TABLES],
  deals: 4,
  effort: 0.05,
  candidateMoves: () => [...DECK, 'skip', 'pass', 'next'],
  cardsFound: (state) => [...state.hands.flat(), ...state.history.filter(isCard)],
  cardsExpected: () => DECK,
  rearrangeHidden(state, seat, random) {
    const hidden = random.shuffle(state.hands.filter((_, owner) => owner !== seat).flat());
    const hands = state.hands.map((hand, owner) =>
      owner === seat ? hand : hidden.splice(0, hand.length),
    );
    // The seed holds the later deals of a match.
    const match = state.match && { match: { ...state.match, seed: random.below(1e9) } };
    return { ...state, hands, ...match };
  },
};
