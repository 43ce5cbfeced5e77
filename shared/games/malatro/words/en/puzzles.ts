/** The ideas that puzzles turn on, each with its lesson. */
export const puzzles = {
  'puzzle.prompt.malatro': 'Find the best play or discard. In a Run, you may move jokers first.',

  'idea.joker-order': 'Joker order',
  'lesson-of.joker-order':
    'Jokers act from left to right, so the same cards can score more with the jokers in another order.',
  'idea.flush-draw': 'Drawing to a flush',
  'lesson-of.flush-draw': 'Keep the cards of one suit, and count how many of it are still to come.',
  'idea.straight-draw': 'Drawing to a straight',
  'lesson-of.straight-draw':
    'Keep four cards of a straight, and count the cards still to come that would complete it.',
  'idea.keeping-pairs': 'Building on a pair',
  'lesson-of.keeping-pairs':
    'Cards of one rank score already, and can only get better. Keep them and draw to them.',
  'idea.two-ways': 'Two ways to improve',
  'lesson-of.two-ways': 'Keep cards that are on their way to more than one combination.',
  'idea.drawing-afresh': 'Drawing afresh',
  'lesson-of.drawing-afresh':
    'Keep no pair, and no four cards of a flush or a straight. New cards promise more here.',
  'idea.saving-a-discard': 'Saving a discard',
  'lesson-of.saving-a-discard':
    'A play brings new cards too. Take these points now, and keep your discards for later.',
  'idea.playing-for-later': 'Playing for later',
  'lesson-of.playing-for-later':
    'Another play scores more now, but what you keep and draw matters more to the round.',
} as const;
