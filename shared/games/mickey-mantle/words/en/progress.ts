/** The guided games, the result to beat and the medals. */
export const progress = {
  'mickey-mantle.cue.seven':
    'Be the first to play all your cards. Only a seven can start a row, so click the 7♣.',
  'mickey-mantle.cue.outward':
    'A row grows outward from its seven, one card at a time, so your 6♣ fits.',
  'mickey-mantle.cue.any-row': 'You may add to any row, whoever started it: play the 6♥.',
  'mickey-mantle.cue.own-way':
    'Two cards fit now. Choose the 5♥, because it leads toward your 3♥ and A♥.',
  'mickey-mantle.cue.only-one': 'Only the raised card fits, so play it.',
  'mickey-mantle.cue.skipped':
    'Last time nothing fitted, so you were skipped. Now carry on toward your ace with the 3♥.',
  'mickey-mantle.cue.ace':
    'An ace goes at either end of its row and helps nobody else, so play the A♥.',
  'mickey-mantle.cue.must-play':
    'Your 9♦ has been holding the others up, but you must play a card that fits.',
  'mickey-mantle.cue.high-end':
    'Your A♠ can follow the king, so send the spades that way with the 10♠.',
  'mickey-mantle.cue.last': 'Play your last card, and you are out.',
  'mickey-mantle.instead.own-way':
    'That card can wait. Your low hearts need the others’ help, so start on them first.',
  'mickey-mantle.instead.blocking':
    'Keep the 9♦ while you can: every higher diamond is stuck behind it.',
  'mickey-mantle.instead.high-end':
    'The 10♦ would only help the others. The 10♠ brings your ace nearer.',
  'mickey-mantle.lesson-end.first':
    'You win! Open the way to your own far cards, and hold back those that the others need.',
  'ladder.contest.mickey-mantle':
    'Three deals at a table of three: the fewest cards left in all wins.',
  'daily.mark.mickey-mantle':
    '{won, select, true {Expert won: win to match it} other {Expert lost: {score, plural, one {win} other {win, or keep under # cards,}} to beat it}}',
  'medal.never-stuck': 'Never stuck',
  'medal.no-seven': 'Who needs sevens?',
  'medal.late-bloomer': 'Worth the wait',
  'medal.runaway': 'Out of sight',
  'medal.sweep': 'Clean sweep',
  'medal-note.never-stuck': 'Win {goal, number} deals without a single skip.',
  'medal-note.no-seven': 'Win a deal in which you held no seven.',
  'medal-note.late-bloomer': 'Win a deal in which you were skipped {goal, number} times.',
  'medal-note.runaway': 'Win a deal with every rival still holding {goal, number} cards.',
  'medal-note.sweep': 'Go out first in every deal of a match.',
} as const;
