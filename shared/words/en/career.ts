/** Between Runs: Malatro’s decks and stakes in New Game, and its Collection. */
export const career = {
  'career.deck': 'Deck',
  'career.stake': 'Stake',
  'career.stake-of': '{stake} for the {deck}',
  'career.locked': '{name}, locked',
  'career.is-locked': '{name} is locked. To unlock it: {feat}.',
  'career.stake-feat': 'Win with this deck at the {stake}',
  'career.and-lower': 'The lower stakes apply too.',
  'career.first-edition': 'First edition',
  'career.first-edition-note': 'The original Run: fewer jokers, and no charms, decks or stakes.',
  'career.recap':
    'Ante {ante, number}, best play {best, number}. {count, plural, =0 {No jokers} other {{jokers}}}.',
} as const;
