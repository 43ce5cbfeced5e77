import { faceKey } from '../../../electron/games/malatro/faces.ts';
import { selections } from '../../../electron/games/malatro/places.ts';
import { JOKERS } from './tables.ts';

const SLOTS = [-1, 0, 1, 2, 3, 4, 5, 6, 7];
const PICKS = ['', '0', '5', '0 4', '1 0', '0 1 2', '0 1 2 3'];
const BAD_PLACES = ['1 0', '0 0', '-1', '01', '0  1', '0 ', '1.0', '10', '0 1 2 3 4 5'];
const PLACES = [...selections(9, 2).map((places) => places.join(' ')), ...BAD_PLACES];

const CANDIDATES = [
  ...['begin', 'begin 0', 'reroll', 'reroll 1', 'discard', 'add', 'sell', 'buy', 'move 0'],
  ...JOKERS.map(({ id }) => `add ${id}`),
  ...PLACES.flatMap((places) => [`play ${places}`, `discard ${places}`]),
  ...SLOTS.flatMap((slot) => [
    `remove ${slot}`,
    `sell ${slot}`,
    ...SLOTS.map((to) => `move ${slot} ${to}`),
    ...PICKS.map((picks) => `buy ${slot} ${picks}`.trim()),
  ]),
];

export const specimen = {
  options: [
    { mode: 'classic' },
    { mode: 'classic', kickers: false, target: 100 },
    { mode: 'run' },
    // So low a target takes random play through shops and bosses.
    { mode: 'run', target: 40 },
  ],
  deals: 8,
  candidateMoves: () => CANDIDATES,
  cardsFound(state) {
    const inPlay = [...state.hand.map(({ face }) => face), ...state.pile, ...state.spent];
    return [...inPlay, ...(state.phase === 'shop' ? state.deck : [])].map(faceKey);
  },
  cardsExpected: (state) => state.deck.map(faceKey),
  rearrangeHidden(state, _seat, chance) {
    const faceDown = state.hand.filter((card) => card.faceDown).map(({ face }) => face);
    const pile = chance.shuffle([...state.pile, ...faceDown]);
    const hand = state.hand.map((card) => (card.faceDown ? { ...card, face: pile.pop() } : card));
    return { ...state, hand, pile, seed: chance.below(1e9) };
  },
};
