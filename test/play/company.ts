export const OWNER = { kind: 'person' };
export const BEN = { kind: 'person', guest: '00000000-0000-4000-8000-00000000000b' };
export const CARA = { kind: 'person', guest: '00000000-0000-4000-8000-00000000000c' };
export const DAN = { kind: 'person', guest: '00000000-0000-4000-8000-00000000000d' };
export const DUCK = { kind: 'computer', level: 'easy', character: 'duck' };

/** The seats whose cards a view shows. */
export const handsIn = (view) =>
  [...view.hands.keys()].filter((seat) => {
    const hand = view.hands[seat];
    return Array.isArray(hand) || Boolean(hand?.cards ?? hand?.drawn);
  });

export const isCurtainFor =
  (seat) =>
  ({ phase, passing }) =>
    phase === 'curtain' && passing.due === seat;

export const isChoiceOf = (seat) => (table) => table.seat === seat && table.legalMoves.length > 1;
