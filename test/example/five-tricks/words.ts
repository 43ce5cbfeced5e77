export const messages = {
  // The common screens find these by the game's id.
  'five-tricks.title': 'Five Tricks',
  'five-tricks.tagline': 'The higher card takes the trick. Take three.',
  'five-tricks.credit': 'An example for those who add a game.',
  'five-tricks.placeholder': 'Type a move: 7H, r',
  'five-tricks.chance-of': 'Chance of winning',
  'five-tricks.variant-label': 'Rules',
  'five-tricks.by-variant': 'By rules',
  'five-tricks.score-label': 'Tricks',
  'five-tricks.mean-score': 'Tricks, mean',
  'five-tricks.scores': 'Tricks taken',
  'five-tricks.scores-note': 'Finished games, by your tricks',
  'daily.expert.five-tricks': 'Expert {won, select, true {won} other {lost}} with {score, number}',

  // Its variant and its figure, which info.ts names.
  'variant.five-cards': 'Five cards',
  'figure.tricks': 'Tricks taken',
  'figure-note.tricks': 'Over all games played',
  'tally.tricks': 'Tricks',

  'five-tricks.status': '{isYours, select, true {Your turn} other {Their turn}}',
  'five-tricks.played': '{isYours, select, true {You play} other {They play}} {card}',
  'five-tricks.score': 'Tricks: you {own, number}, they {other, number}',
  'five-tricks.not-in-hand': 'That card is not in your hand.',
  'five-tricks.unknown-move': 'Name a card, such as 7H.',
} as const;
