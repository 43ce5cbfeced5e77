/** The ideas that puzzles turn on, each with its lesson. */
export const puzzles = {
  'puzzle.prompt.mille-bornes': 'Find the best move.',

  'idea.extension': 'The extension',
  'lesson-of.extension':
    'Weigh the points that are safe at 700 against what your cards, and those left to draw, could do by 1000.',
  'idea.saving-a-coup': 'Saving a coup',
  'lesson-of.saving-a-coup':
    'A safety scores more as a coup fourré. Keep it in hand while its hazard may still come.',
  'idea.safety-now': 'Time for the safety',
  'lesson-of.safety-now':
    'A safety in hand scores nothing until it is played. Here it is worth more than the hope of a coup fourré.',
  'idea.attack': 'Hitting first',
  'lesson-of.attack': 'You could look after your own car, but holding up the other is more urgent.',
  'idea.driving-on': 'Driving on',
  'lesson-of.driving-on': 'You could play a hazard, but your own miles are more urgent.',
  'idea.counting-miles': 'Counting the miles',
  'lesson-of.counting-miles':
    'The longest card is not always best. Think how you will land on the finish exactly, and what a 200 costs in bonuses.',
  'idea.holding-back': 'Holding back',
  'lesson-of.holding-back':
    'A card that fits need not be played. Here a discard does more for you.',
  'idea.what-to-discard': 'What to let go',
  'lesson-of.what-to-discard':
    'Think what could still happen in this hand, and let go of the card that you are least likely to need.',
} as const;
