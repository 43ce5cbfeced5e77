/** Each idea’s page: its name, its rule of thumb, why it works, and when it does not. */
export const ideas = {
  'puzzle.prompt.mickey-mantle': 'Find the best card to play.',
  'idea.blocking': 'Blocking',
  'lesson-of.blocking':
    'Keep back a card that only other players are waiting for. Their cards stay stuck while you play yours.',
  'why.blocking':
    'A player who cannot play must skip, and every skip is a turn that you gain on them.',
  'unless.blocking':
    'You must lay the card in the end. If your own cards lie beyond it, holding it back blocks you too.',
  'idea.opening-a-suit': 'Opening a suit',
  'lesson-of.opening-a-suit':
    'A seven helps everyone, but your own cards in its suit cannot go down without it.',
  'why.opening-a-suit':
    'A king or a two is far from its seven. The others need several turns to get there, so start them early.',
  'unless.opening-a-suit':
    'If you hold only the seven and its neighbours, the suit helps the others more than you. Keep it shut.',
  'idea.own-way': 'Clearing your way',
  'lesson-of.own-way':
    'You need other players’ cards to reach your own, so give them the chance to play those in time.',
  'why.own-way':
    'The others lay the cards that you need only when they have nothing better. The sooner the way is open, the sooner they run out of better.',
  'unless.own-way':
    'If you hold every card along the way, it can wait: nobody can keep you from it.',
  'idea.which-way-first': 'Which way first',
  'lesson-of.which-way-first':
    'When your cards wait along several ways, open first the one that needs most cards from the others.',
  'why.which-way-first': 'You win only with your last card, so your slowest way sets your pace.',
  'unless.which-way-first':
    'A short way may come first if the long one would free many cards for the others, or if their skips show that it is stuck.',
  'idea.waiting-move': 'A waiting move',
  'lesson-of.waiting-move':
    'When none of your ways is urgent, play the card that changes least for the others.',
  'why.waiting-move':
    'It costs you nothing, and someone else may have to open the way that you need.',
  'unless.waiting-move':
    'If one of your cards is still far from the table, waiting loses the turns that it needs.',
  'idea.endgame': 'The last cards',
  'lesson-of.endgame':
    'With few cards left, count turns. Order your cards so that you never skip, and lay last the one that a rival needs.',
  'why.endgame': 'One skip, yours or theirs, now decides the game.',
  'unless.endgame':
    'If your last card needs one of theirs, you must let them play it, whatever that frees.',
} as const;
