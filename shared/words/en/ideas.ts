/** What each puzzle turns on: its name, and a lesson that is true of every puzzle with that name. */
export const ideas = {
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
