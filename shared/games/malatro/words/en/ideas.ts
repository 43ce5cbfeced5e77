/** Each idea’s page: its name, its rule of thumb, why it works, and when it does not. */
export const ideas = {
  'puzzle.prompt.malatro': 'Find the best play or discard. In a Run, you may move jokers first.',
  'idea.joker-order': 'Joker order',
  'lesson-of.joker-order':
    'Jokers act from left to right, so the same cards can score more with the jokers in another order.',
  'why.joker-order':
    'Put jokers that add to the multiplier before those that multiply it: (4 + 8) × 2 is 24, but 4 × 2 + 8 is 16.',
  'unless.joker-order':
    'A joker that copies needs the right neighbour, and some bosses switch off a place in the row.',
  'idea.flush-draw': 'Drawing to a flush',
  'lesson-of.flush-draw': 'Keep the cards of one suit, and count how many of it are still to come.',
  'why.flush-draw':
    'With four of a suit, about nine cards complete the flush, and four new cards find one more often than not.',
  'unless.flush-draw':
    'If much of the suit has gone, or a flush would not reach the target, draw to something else.',
  'idea.straight-draw': 'Drawing to a straight',
  'lesson-of.straight-draw':
    'Keep four cards of a straight, and count the cards still to come that would complete it.',
  'why.straight-draw':
    'Four in a row can be completed at either end, by eight cards. That is nearly as good as a flush draw.',
  'unless.straight-draw': 'With a gap in the middle, or an ace at the end, only four cards help.',
  'idea.keeping-pairs': 'Building on a pair',
  'lesson-of.keeping-pairs':
    'Cards of one rank score already, and can only get better. Keep them and draw to them.',
  'why.keeping-pairs':
    'A missed flush scores almost nothing. A missed full house is still a pair or two.',
  'unless.keeping-pairs':
    'If only a big combination reaches the target, a safe small one is no use.',
  'idea.two-ways': 'Two ways to improve',
  'lesson-of.two-ways': 'Keep cards that are on their way to more than one combination.',
  'why.two-ways':
    'The chances of the two draws add up, and you choose between them after you have seen the new cards.',
  'unless.two-ways':
    'Each card kept is one fewer drawn. Two weak draws are worse than one strong one.',
  'idea.drawing-afresh': 'Drawing afresh',
  'lesson-of.drawing-afresh':
    'When nothing in your hand leads to enough points, keep the best few cards and draw all that you can.',
  'why.drawing-afresh':
    'Five new cards give more ways to a big combination than a weak start does.',
  'unless.drawing-afresh': 'Do not break up a draw that lacks one card and would reach the target.',
  'idea.saving-a-discard': 'Saving a discard',
  'lesson-of.saving-a-discard':
    'When your hand already scores its share of the target, play it and keep your discards.',
  'why.saving-a-discard':
    'A play brings new cards too, and a discard is worth most when a hand is poor.',
  'unless.saving-a-discard': 'On the last play there is nothing to save them for.',
  'idea.playing-for-later': 'Playing for later',
  'lesson-of.playing-for-later':
    'Use a play as a discard too: fill it with cards that you do not need, and keep those of a big combination.',
  'why.playing-for-later':
    'One big combination outscores several small ones, and each card played brings a new one.',
  'unless.playing-for-later':
    'On the last play, or when a play reaches the target, only its score counts.',
  'idea.using-discards': 'Using your discards',
  'lesson-of.using-discards':
    'Divide what you still need by the plays left. If your hand makes less, discard before you play.',
  'why.using-discards': 'Plays are few, and a weak one is gone for good. A discard costs no play.',
  'unless.using-discards':
    'A hand that already makes its share should be played, and some jokers and bosses make discards dear.',
  'idea.best-play': 'Finding the best play',
  'lesson-of.best-play':
    'Look through the whole hand for straights, flushes and what your jokers reward, before you play.',
  'why.best-play':
    'Chips are multiplied, so a slightly better combination often scores twice as much.',
  'unless.best-play': 'A smaller play is right if it keeps the cards of a much bigger one.',
  'idea.using-a-charm': 'Using a charm',
  'lesson-of.using-a-charm':
    'Before a play that would lose, try each charm on the cards that nearly make a combination.',
  'why.using-a-charm':
    'One changed card can turn four of a suit into a flush. A charm that is still held when the Run ends was wasted.',
  'unless.using-a-charm':
    'In a round that you will win anyway, keep a charm that only helps in rounds.',
  'idea.spending': 'Spending in time',
  'lesson-of.spending':
    'Do not leave a shop with money that could have made you stronger for the next boss.',
  'why.spending':
    'Targets grow faster than interest does, and money is worth nothing once a blind is lost.',
  'unless.spending': 'If you already make several times the boss’s target, let the money earn.',
  'idea.best-buy': 'The best buy',
  'lesson-of.best-buy':
    'Buy what your row lacks: chips, a bigger multiplier, or something that multiplies it.',
  'why.best-buy': 'The three are multiplied together, so raising the weakest does most.',
  'unless.best-buy': 'Early on, a joker that grows or earns can beat one that adds more today.',
  'idea.saving-money': 'Keeping your money',
  'lesson-of.saving-money': 'Leave an offer that adds little to the way you play.',
  'why.saving-money': 'Money that is kept earns interest, and buys the strong joker when it comes.',
  'unless.saving-money': 'If the next boss is out of reach, any gain is worth more than savings.',
  'idea.selling': 'Selling a joker',
  'lesson-of.selling':
    'Sell your weakest joker when its place or its price buys a clearly better one.',
  'why.selling':
    'A joker that won the first ante may add almost nothing by the fifth, and slots are few.',
  'unless.selling':
    'A joker that has grown loses it all when sold. Never sell before you know what takes its place.',
  'idea.skipping': 'Playing or skipping',
  'lesson-of.skipping':
    'Play a blind unless its reward is worth more than its pay and a visit to the shop.',
  'why.skipping': 'Each shop is a chance to get stronger, and the boss comes just the same.',
  'unless.skipping':
    'A reward that lasts, such as a joker or a level, can be worth more than a shop that you cannot afford.',
} as const;
