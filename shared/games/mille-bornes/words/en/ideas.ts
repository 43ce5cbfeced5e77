/** Each idea’s page: its name, its rule of thumb, why it works, and when it does not. */
export const ideas = {
  'puzzle.prompt.mille-bornes': 'Find the best move.',
  'idea.extension': 'The extension',
  'lesson-of.extension':
    'Weigh the points that are safe at 700 against what your cards, and those left to draw, could do by 1000.',
  'why.extension':
    'Extending stakes the trip’s bonus on 300 more miles. It pays when you hold most of them and the other car is far behind.',
  'unless.extension':
    'Near the end of a match, points matter less than the result: finish if that wins, and extend if it loses.',
  'idea.saving-a-coup': 'Saving a coup',
  'lesson-of.saving-a-coup':
    'A safety scores more as a coup fourré. Keep it in hand while its hazard may still come.',
  'why.saving-a-coup':
    'A coup adds 300 points and throws off the hazard. Until then the safety costs you only a place in your hand.',
  'unless.saving-a-coup':
    'Once its hazards are all gone, or the hand is about to end, there is nothing left to wait for.',
  'idea.safety-now': 'Time for the safety',
  'lesson-of.safety-now':
    'Play a safety when it gets your car going, when no coup is left to hope for, or when the hand may end.',
  'why.safety-now':
    'A safety in hand scores nothing. Played, it scores, and gives you another turn.',
  'unless.safety-now':
    'Early in a hand, with your car running and its hazards still to come, the coup is worth the wait.',
  'idea.attack': 'Hitting first',
  'lesson-of.attack': 'When a rival is rolling and you can stop them, do that before you drive.',
  'why.attack':
    'A hazard costs you one turn. It costs them at least one card to mend, and often many turns to find it.',
  'unless.attack':
    'Drive first if you can finish the trip, or if the hazard would hardly slow them.',
  'idea.driving-on': 'Driving on',
  'lesson-of.driving-on': 'While your car is rolling, put miles down.',
  'why.driving-on':
    'Miles on the table score and cannot be taken away. You may be stopped on the very next turn.',
  'unless.driving-on': 'Stop a rival first if they are rolling and would finish before you.',
  'idea.counting-miles': 'Counting the miles',
  'lesson-of.counting-miles':
    'Drive with your longest cards, but plan to land exactly on the finish, and remember what a first 200 costs.',
  'why.counting-miles':
    'Short cards fit under a Speed Limit and at the finish, so they keep their use. A trip without a 200 earns 300 more.',
  'unless.counting-miles':
    'When a rival is close to finishing, speed is worth more than any bonus.',
  'idea.holding-back': 'Holding back',
  'lesson-of.holding-back':
    'A card that fits need not be played. Keep one that will do more later, and discard instead.',
  'why.holding-back':
    'A 200 can spoil a safe trip, a short card can spoil an exact finish, and the last card scores 300 more once the pile is empty.',
  'unless.holding-back':
    'Each turn of waiting gives a rival the chance to stop you, or to finish first.',
  'idea.what-to-discard': 'What to let go',
  'lesson-of.what-to-discard':
    'Think what could still happen in this hand, and let go of the card that you are least likely to need.',
  'why.what-to-discard':
    'Some cards can never be played again, and a second copy of a remedy is seldom needed. Those cost nothing to lose.',
  'unless.what-to-discard':
    'Keep your only Roll, and a remedy whose hazard is still to come, even if they do nothing now.',
  'idea.getting-going': 'Getting going',
  'lesson-of.getting-going':
    'When your car is stopped or slowed and you hold the card for it, play that card.',
  'why.getting-going':
    'A car that stands still scores nothing, and your hand fills with miles that you cannot lay.',
  'unless.getting-going':
    'With no miles in hand there is less hurry, and stopping a rival who is about to finish comes first.',
  'idea.which-hazard': 'Choosing the hazard',
  'lesson-of.which-hazard':
    'Choose the hazard that is hardest to mend, and aim it at whoever is ahead.',
  'why.which-hazard':
    'A breakdown needs its remedy and then a Roll, where a Stop needs only the Roll and a Speed Limit stops nobody.',
  'unless.which-hazard':
    'A hazard whose safety you have not seen may meet a coup fourré. One whose safety you hold cannot.',
} as const;
