/** The 52 playing cards, and a hand of any game. */
export const cards = {
  'card.name':
    '{rank, select, A {ace} 2 {two} 3 {three} 4 {four} 5 {five} 6 {six} 7 {seven} 8 {eight} 9 {nine} 10 {ten} J {jack} Q {queen} other {king}} of {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}',
  'card.count': '{count, plural, one {# card} other {# cards}}',
  'card.playable': '{card}, playable',
  'card.hinted': '{card}, hinted',
  'card.your-hand': 'Your hand',

  // The letter in a card's corner, and in its short name: Q♥.
  'index.A': 'A',
  'index.J': 'J',
  'index.Q': 'Q',
  'index.K': 'K',

  'suit.C': 'clubs',
  'suit.D': 'diamonds',
  'suit.H': 'hearts',
  'suit.S': 'spades',
};
