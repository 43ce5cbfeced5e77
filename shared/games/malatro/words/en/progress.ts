/** The guided games, the result to beat and the medals. */
export const progress = {
  'daily.mark.malatro':
    '{won, select, true {Expert won: win with over {score, number} to beat it} other {Expert lost: win, or pass {score, number}, to beat it}}',
  'daily.mark-long.malatro':
    '{won, select, true {Expert won: win with over {score, number} to beat it} other {Expert lost: win more than {progress, plural, one {# round} other {# rounds}} to beat it}}',
  'peak.malatro': 'Challenges{peak, plural, =0 {} other { · Best stake: #}}',
  'malatro.lesson.shop': 'The shop, joker order and a boss',
  'malatro.cue.joker':
    'Reach the target score with poker hands, helped by jokers. Take Greedy Joker, which pays for diamonds.',
  'malatro.cue.begin': 'You have three plays to score 1,000. Begin the round.',
  'malatro.cue.pair':
    'A play scores its chips times its multiplier. Click both kings, then play the pair.',
  'malatro.cue.discard':
    'Five of one suit score far more. Select the four cards that are not diamonds, and discard them for new ones.',
  'malatro.cue.flush':
    'Five diamonds are a flush, and your joker adds to the multiplier for each one. Play them.',
  'malatro.cue.buy':
    'In a Run, each round that you win pays for a visit to the shop. Buy Candle, which adds 18 to your multiplier.',
  'malatro.cue.order':
    'Jokers act from left to right, so add first and multiply last. Drag Candle to the left, or press Shift and Left on it.',
  'malatro.cue.leave': 'Money that you keep earns interest, so leave the shop.',
  'malatro.cue.boss':
    'Every third round is a boss, which changes one rule. Read The Rebel’s, and then take it on.',
  'malatro.cue.nines':
    'Jacks, queens and kings score nothing here, but a pair sets off Twins. Play the two nines.',
  'malatro.instead.joker':
    'Any joker would do in a game of your own. These cards suit Greedy Joker.',
  'malatro.instead.pair': 'Play just the two kings, and keep your diamonds for later.',
  'malatro.instead.discard':
    'A discard costs no play. Throw away all four other cards, for the best chance of a diamond.',
  'malatro.instead.flush': 'Nothing here scores as much as all five diamonds together.',
  'malatro.instead.buy': 'The boss is next, and Candle is what makes you strong enough for it.',
  'malatro.instead.order':
    'As they lie, a pair’s multiplier is 2 × 2 + 18 = 22. With Candle first, it is (2 + 18) × 2 = 40.',
  'malatro.instead.leave': 'You have all that this boss takes, so save the rest.',
  'malatro.instead.nines': 'The two nines alone reach the target, so play just those.',
  'malatro.lesson-end.first':
    'You win! That was a round of Classic. Guided Games has a second, about a Run and its shop.',
  'malatro.lesson-end.shop':
    'You beat the boss! A Run has eight of them, so keep buying jokers that work together.',
  'medal.bare-hands': 'Bare hands',
  'medal.one-play': 'One and done',
  'medal.first-run': 'Last laugh',
  'medal.high-stakes': 'High stakes',
  'medal.big-play': 'Millionaire',
  'medal-note.bare-hands': 'Win Classic without a joker.',
  'medal-note.one-play': 'Win Classic with your first play.',
  'medal-note.first-run': 'Win a Run.',
  'medal-note.high-stakes': 'Win a Run at stake {goal, number}.',
  'medal-note.big-play': 'Score {goal, number} with one play.',
  'medal.challenger': 'Challenger',
  'medal.champion': 'Equal to anything',
  'medal-note.challenger': 'Win {goal, number} different challenges.',
  'medal-note.champion': 'Win all {goal, number} challenges.',
} as const;
