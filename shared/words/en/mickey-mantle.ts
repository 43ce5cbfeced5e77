/** Mickey Mantle. In a message, `you` says whether the seat is the one that is looking. */
export const mickeyMantle = {
  'mickey-mantle.title': 'Mickey Mantle',
  'mickey-mantle.tagline': 'Build outward from the sevens, and be first to empty your hand.',
  'mickey-mantle.credit': 'As set down by Richard McKenna.',
  'mickey-mantle.placeholder': 'Type a move: 7C, r',
  'mickey-mantle.chance-of': 'Chance of winning',
  'mickey-mantle.chances': 'The chance of winning the game, against opponents as strong as Normal.',

  'mickey-mantle.variant-label': 'Table size',
  'mickey-mantle.by-variant': 'By table size',
  'mickey-mantle.score-label': 'Cards left',
  'mickey-mantle.mean-score': 'Cards left, mean',
  'mickey-mantle.scores': 'Cards left at the end',
  'mickey-mantle.scores-note': 'Finished games, by your cards left',
  'variant.3-seats': '3 seats',
  'variant.4-seats': '4 seats',
  'figure.total-cards-left': 'Total cards left',
  'figure-note.total-cards-left': 'In your hand at the end, over the games played',
  'figure.mean-cards-left': 'Average cards left',
  'figure-note.mean-cards-left': 'For each game played; a win leaves none',
  'tally.cardsLeft': 'Cards left',

  'mickey-mantle.option.computers': 'Computers',
  'mickey-mantle.option.count': '{count, plural, one {# computer} other {# computers}}',
  'mickey-mantle.option.detail.2': 'You play, with 17 or 18 cards',
  'mickey-mantle.option.detail.3': 'You play, with 13 cards',
  'mickey-mantle.option.detail.4': 'You watch; not counted',

  'mickey-mantle.seat.you': 'You',
  'mickey-mantle.seat.south': 'South',
  'mickey-mantle.seat.west': 'West',
  'mickey-mantle.seat.north': 'North',
  'mickey-mantle.seat.east': 'East',
  'mickey-mantle.piles': 'Piles',
  'mickey-mantle.skipped': 'skipped',
  'mickey-mantle.last-played': 'Last played:',
  'mickey-mantle.skips': 'What skips show',
  'mickey-mantle.ruled-out':
    '{count, plural, =0 {Nothing is ruled out for {name}.} other {{name} has no {cards}.}}',
  'mickey-mantle.cards-left': '{count, plural, one {# card} other {# cards}} left',
  'mickey-mantle.out-first': 'Out first',

  'mickey-mantle.pile':
    '{suit}: {laid, plural, =0 {not opened} one {{low}} other {{low} to {high}}}, {open, plural, =0 {complete} other {next {next}}}',
  'mickey-mantle.hand': '{name}: {count, plural, one {# card} other {# cards}}',
  'mickey-mantle.hand-shown': '{name}: {count, plural, one {# card} other {# cards}}, {cards}',
  'mickey-mantle.read.watching': 'You are watching, and hold no cards.',
  'mickey-mantle.read.hand': '{hand}. Playable: {count, plural, =0 {none} other {{cards}}}.',

  'mickey-mantle.status.skip':
    'You have no card to play{waits, select, true {. Press Enter to skip} other {, so you skip}}.',
  'mickey-mantle.status.play': 'Your turn: play {cards}.',
  'mickey-mantle.status.play-many': 'Your turn: play one of {count, number} raised cards.',
  'mickey-mantle.status.next': '{name} is next. Press Enter to continue.',
  'mickey-mantle.status.playing': '{name} is playing…',

  'mickey-mantle.event.played': '{you, select, true {You play {card}} other {{name} plays {card}}}',
  'mickey-mantle.event.skipped': '{you, select, true {You skip} other {{name} skips}}',
  'mickey-mantle.event.won': '{you, select, true {You win} other {{name} wins}}',
  'mickey-mantle.ending': '{you, select, true {You win!} other {{name} wins}}',
  'mickey-mantle.move.play': 'Play {card}',
  'mickey-mantle.move.skip': 'Skip',

  'mickey-mantle.refusal.game-over': 'The game is over.',
  'mickey-mantle.refusal.unknown-move':
    'That is not a card. Try 7C or “seven of clubs”, or r for a random card.',
  'mickey-mantle.refusal.several-cards': 'Play one card at a time.',
  'mickey-mantle.refusal.must-play': 'You have a card to play.',
  'mickey-mantle.refusal.already-played': 'The {card} is already on the table.',
  'mickey-mantle.refusal.not-in-hand': 'The {card} is not in your hand.',
  'mickey-mantle.refusal.needs-neighbour': 'The {card} needs {needs} first.',
  'mickey-mantle.the-card': 'the {card}',

  'mickey-mantle.reason.no-card': 'You have no card to play',
  'mickey-mantle.reason.only-card': 'The {card} is the only card you can play',
  'mickey-mantle.reason.best-card':
    '{gain, select, leads {Opens the way to your {cards}} opens {Gives the others only {cards} for now} other {Opens nothing for the others}}{keeps, select, true { and keeps the {kept} blocking {blocks, plural, =0 {no cards} =1 {one card} =2 {two cards} =3 {three cards} =4 {four cards} =5 {five cards} =6 {six cards} =7 {seven cards} =8 {eight cards} =9 {nine cards} =10 {ten cards} =11 {eleven cards} =12 {twelve cards} other {# cards}}} other {}}',

  'mickey-mantle.tip.play':
    'The raised cards fit. A seven opens its suit, and each row grows outward from it. Click one, drag it to the table or type its name.',
  'mickey-mantle.tip.continue':
    'The game waits after each computer’s turn. Press Enter to go on, or switch off “Turn by turn” below.',
  'mickey-mantle.tip.skip':
    'With no card that fits, you are skipped. Make that happen to the others: hold back the cards they need.',
  'mickey-mantle.tip.ace': 'An ace goes at either end of its row, next to the 2 or the king.',
  'mickey-mantle.tip.hint':
    'Play toward your own distant cards first. Unsure? Hint shows the best card and says why.',
} as const;
