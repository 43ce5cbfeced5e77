/** The ideas that puzzles turn on, each with its lesson. */
export const puzzles = {
  'puzzle.prompt.mickey-mantle': 'Find the best card to play.',

  'idea.blocking': 'Blocking',
  'lesson-of.blocking':
    'Keep back a card that only other players are waiting for. Their cards stay stuck while you play yours.',
  'idea.opening-a-suit': 'Opening a suit',
  'lesson-of.opening-a-suit':
    'A seven helps everyone, but your own cards in its suit cannot go down without it.',
  'idea.own-way': 'Clearing your way',
  'lesson-of.own-way':
    'You need other players’ cards to reach your own, so give them the chance to play those in time.',
  'idea.which-way-first': 'Which way first',
  'lesson-of.which-way-first':
    'You have cards waiting along more than one way. Open the way that can least afford to wait.',
  'idea.waiting-move': 'A waiting move',
  'lesson-of.waiting-move':
    'The way to your other cards can wait a turn. First play a card that you do not need to open it.',
  'idea.endgame': 'The last cards',
  'lesson-of.endgame':
    'Someone is nearly out, and so are you. The order of your last cards decides who gets there first.',
} as const;
