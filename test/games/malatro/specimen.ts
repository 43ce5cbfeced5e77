import { faceKey } from '../../../electron/games/malatro/faces.ts';
import { selections } from '../../../electron/games/malatro/places.ts';
import { isBetweenRounds } from '../../../shared/games/malatro/types.ts';
import { JOKERS } from './tables.ts';

const SLOTS = [-1, 0, 1, 2, 3, 4, 5, 6, 7];
const PICKS = ['', '0', '5', '0 4', '1 0', '0 1 2', '0 1 2 3'];
const BAD_PLACES = ['1 0', '0 0', '-1', '01', '0  1', '0 ', '1.0', '10', '0 1 2 3 4 5'];
const PLACES = [...selections(9, 2).map((places) => places.join(' ')), ...BAD_PLACES];

const CANDIDATES = [
  ...['begin', 'begin 0', 'reroll', 'reroll 1', 'discard', 'add', 'sell', 'buy', 'move 0'],
  ...['skip', 'skip 0', 'collect', 'pass', 'pick', 'use', 'pawn'],
  ...JOKERS.map(({ id }) => `add ${id}`),
  ...PLACES.flatMap((places) => [`play ${places}`, `discard ${places}`]),
  ...SLOTS.flatMap((slot) => [
    `remove ${slot}`,
    `sell ${slot}`,
    `pawn ${slot}`,
    `pick ${slot}`,
    ...SLOTS.map((to) => `move ${slot} ${to}`),
    ...PICKS.map((picks) => `buy ${slot} ${picks}`.trim()),
    ...PICKS.map((picks) => `use ${slot} ${picks}`.trim()),
  ]),
];

/** Only the first blind has its pile laid before it begins. */
const isPutAway = ({ phase, pile }) => isBetweenRounds(phase) && pile.length === 0;

export const specimen = {
  options: [
    { mode: 'classic' },
    { mode: 'classic', kickers: false, target: 100 },
    { mode: 'run' },
    // So low a target takes random play through shops and bosses.
    { mode: 'run', target: 40 },
    // These decks bring charms, and face-down cards.
    { mode: 'run', edition: 2, deck: 'witch', target: 45 },
    { mode: 'run', edition: 2, deck: 'masquerade', stake: 6 },
    { mode: 'run', edition: 3, deck: 'patron', stake: 8, target: 45 },
    { mode: 'run', edition: 3, challenge: 'sightseeing', target: 45 },
  ],
  deals: 8,
  candidateMoves: () => CANDIDATES,
  cardsFound(state) {
    const inPlay = [...state.hand.map(({ face }) => face), ...state.pile, ...state.spent];
    return [...inPlay, ...(isPutAway(state) ? state.deck : [])].map(faceKey);
  },
  cardsExpected: (state) => state.deck.map(faceKey),
  rearrangeHidden(state, _seat, random) {
    const faceDown = state.hand.filter((card) => card.faceDown).map(({ face }) => face);
    const pile = random.shuffle([...state.pile, ...faceDown]);
    const hand = state.hand.map((card) => (card.faceDown ? { ...card, face: pile.pop() } : card));
    return { ...state, hand, pile, seed: random.below(1e9) };
  },
};
