/** Mickey Mantle. In a message, `you` says whether the seat is the one that is looking. */
export const game = {
  'mickey-mantle.title': 'Mickey Mantle',
  'mickey-mantle.tagline': 'Build outward from the sevens, and be first to empty your hand.',
  'mickey-mantle.credit': 'As set down by Richard McKenna.',
  'mickey-mantle.placeholder': 'Type a move: 7C, r',
  'mickey-mantle.chance-of': 'Chance of winning',
  'mickey-mantle.chances':
    'The chance of winning the {inMatch, select, true {match} other {game}}, against opponents as strong as Normal.',

  'mickey-mantle.variant-label': 'Table size',
  'mickey-mantle.by-variant': 'By table size',
  'mickey-mantle.score-label': 'Cards left',
  'mickey-mantle.mean-score': 'Cards left, mean',
  'mickey-mantle.scores': 'Cards left at the end',
  'mickey-mantle.scores-note': 'Finished games, by your cards left',
  'variant.3-seats': '3 seats',
  'variant.4-seats': '4 seats',
  'variant.5-seats': '5 seats',
  'variant.6-seats': '6 seats',
  'variant.custom-table': 'Custom table',
  'variant.match': 'Match',
  'variant.diamond-opening': 'Seven of diamonds opens',
  'variant.low-aces': 'Aces low',
  'variant.passes': 'Three passes',
  'figure.total-cards-left': 'Total cards left',
  'figure-note.total-cards-left': 'In your hand at the end, over single deals played',
  'figure.mean-cards-left': 'Average cards left',
  'figure-note.mean-cards-left': 'For each single deal; a win leaves none',
  'tally.cardsLeft': 'Cards left',

  'mickey-mantle.option.computers': 'Computers',
  'mickey-mantle.option.count': '{count, plural, one {# computer} other {# computers}}',
  'mickey-mantle.option.detail.2': 'You play, with 17 or 18 cards',
  'mickey-mantle.option.detail.3': 'You play, with 13 cards',
  'mickey-mantle.option.detail.4': 'You watch; not counted',
  'mickey-mantle.option.seats': 'Seats',
  'mickey-mantle.option.length': 'Length',
  'mickey-mantle.option.deal': 'One deal',
  'mickey-mantle.option.match': 'Match of {deals, number} deals',
  'mickey-mantle.option.house': 'House rules',

  'mickey-mantle.seat.you': 'You',
  'mickey-mantle.seat.south': 'South',
  'mickey-mantle.seat.west': 'West',
  'mickey-mantle.seat.north-west': 'North-west',
  'mickey-mantle.seat.north': 'North',
  'mickey-mantle.seat.north-east': 'North-east',
  'mickey-mantle.seat.east': 'East',
  'mickey-mantle.piles': 'Piles',
  'mickey-mantle.skipped': 'skipped',
  'mickey-mantle.passed': 'passed',
  'mickey-mantle.passes-left':
    '{passes, plural, =0 {No passes} one {# pass} other {# passes}} left',
  'mickey-mantle.pass-button': 'Pass ({left, plural, =0 {none} other {#}} left)',
  'mickey-mantle.last-played': 'Last played:',
  'mickey-mantle.skips': 'Cards they cannot have',
  'mickey-mantle.skips-and-passes': 'What their hands hold',
  'mickey-mantle.ruled-out':
    '{count, plural, =0 {Nothing is ruled out for {name}.} other {{name} has no {cards}.}}',
  'mickey-mantle.held-back':
    '{name} holds {count, plural, =1 {the {cards}} other {at least one of {cards}}}.',
  'mickey-mantle.cards-left': '{count, plural, one {# card} other {# cards}} left',
  'mickey-mantle.out-first': 'Out first',

  'mickey-mantle.standings': 'Match totals',
  'mickey-mantle.deal-of': 'Deal {deal, number} of {deals, number}',
  'mickey-mantle.lowest-wins': 'Lowest total wins',
  'mickey-mantle.deal-end': 'End of the deal',
  'mickey-mantle.sheet': 'Cards left, deal by deal',
  'mickey-mantle.sheet.player': 'Player',
  'mickey-mantle.sheet.deal': 'Deal {deal, number}',
  'mickey-mantle.sheet.total': 'Total',
  'mickey-mantle.total-of': '{name} {total, number}',
  'mickey-mantle.totals': 'Totals: {totals}',

  'mickey-mantle.pile':
    '{suit}: {laid, plural, =0 {not opened} one {{low}} other {{low} to {high}}}, {open, plural, =0 {complete} other {next {next}}}',
  'mickey-mantle.hand': '{name}: {count, plural, one {# card} other {# cards}}',
  'mickey-mantle.hand-and-passes':
    '{name}: {count, plural, one {# card} other {# cards}} and {passes, plural, =0 {no passes} one {# pass} other {# passes}}',
  'mickey-mantle.hand-shown': '{name}: {count, plural, one {# card} other {# cards}}, {cards}',
  'mickey-mantle.read.watching': 'No hand is yours to see just now.',
  'mickey-mantle.read.hand': '{hand}. Playable: {count, plural, =0 {none} other {{cards}}}.',

  'mickey-mantle.status.skip':
    'You have no card to play{waits, select, true {. Press Enter to skip} other {, so you skip}}.',
  'mickey-mantle.status.play':
    'Your turn: play {cards}{mayPass, select, true {, or pass} other {}}.',
  'mickey-mantle.status.play-many':
    'Your turn: play one of {count, number} raised cards{mayPass, select, true {, or pass} other {}}.',
  'mickey-mantle.status.between':
    'Deal {deal, number} is over.{waits, select, true { Press Enter for the next.} other {}}',
  'mickey-mantle.status.next': '{name} is next. Press Enter to continue.',
  'mickey-mantle.status.playing': '{name} is playing…',

  'mickey-mantle.event.played': '{you, select, true {You play {card}} other {{name} plays {card}}}',
  'mickey-mantle.event.skipped': '{you, select, true {You skip} other {{name} skips}}',
  'mickey-mantle.event.passed':
    '{you, select, true {You pass} other {{name} passes}}, with {left, plural, =0 {none} other {#}} left',
  'mickey-mantle.event.deal-ended':
    '{you, select, true {You go} other {{name} goes}} out in deal {deal, number}',
  'mickey-mantle.event.dealt':
    'Deal {deal, number}: {you, select, true {you begin} other {{name} begins}}',
  'mickey-mantle.event.won': '{you, select, true {You win} other {{name} wins}}',
  'mickey-mantle.ending': '{you, select, true {You win!} other {{name} wins}}',
  'mickey-mantle.match-yours':
    '{count, plural, =0 {You win the match!} other {You share the match with {names}!}}',
  'mickey-mantle.match-theirs':
    '{count, plural, =1 {{names} wins the match} other {{names} share the match}}',
  'mickey-mantle.move.play': 'Play {card}',
  'mickey-mantle.move.skip': 'Skip',
  'mickey-mantle.move.pass': 'Pass',
  'mickey-mantle.move.next': 'Next deal',

  'mickey-mantle.refusal.game-over': 'The game is over.',
  'mickey-mantle.refusal.unknown-move':
    'That is not a card. Try 7C or “seven of clubs”, or r for a random card.',
  'mickey-mantle.refusal.several-cards': 'Play one card at a time.',
  'mickey-mantle.refusal.must-play': 'You have a card to play.',
  'mickey-mantle.refusal.play-or-pass': 'You have a card to play. To hold it back, type “pass”.',
  'mickey-mantle.refusal.must-open': 'The 7♦ must open the deal.',
  'mickey-mantle.refusal.no-passes': 'This table plays without passes.',
  'mickey-mantle.refusal.no-passes-left': 'You have no passes left in this deal, so you must play.',
  'mickey-mantle.refusal.nothing-to-hold-back':
    'You have no card to play, so you skip. That costs no pass.',
  'mickey-mantle.refusal.deal-over': 'This deal is over. Press Enter for the next.',
  'mickey-mantle.refusal.deal-not-over': 'This deal is not over yet.',
  'mickey-mantle.refusal.already-played': 'The {card} is already on the table.',
  'mickey-mantle.refusal.not-in-hand': 'The {card} is not in your hand.',
  'mickey-mantle.refusal.needs-neighbour': 'The {card} needs {needs} first.',
  'mickey-mantle.the-card': 'the {card}',

  'mickey-mantle.reason.no-card': 'You have no card to play',
  'mickey-mantle.reason.only-card': 'The {card} is the only card you can play',
  'mickey-mantle.reason.next': 'This deal is over',
  'mickey-mantle.reason.goes-out': 'The {card} is your last card, and a pass would keep you in',
  'mickey-mantle.reason.saves-pass':
    'The {card} leaves you a card fewer, and keeps the pass for later',
  'mickey-mantle.reason.leads':
    'The {card} opens the way to your {goal}, which waits for {waits, plural, one {# card} other {# cards}} from the others',
  'mickey-mantle.reason.opens-nothing':
    'The {card} opens nothing for the others. The {rival} would let them play {opens}',
  'mickey-mantle.reason.blocks':
    'Keeping the {rival} blocks {otherBlocks, plural, one {# card} other {# cards}} in other hands. Keeping the {card} would block {blocks, plural, =0 {none} other {only #}}',
  'mickey-mantle.reason.frees':
    'The {card} makes your {frees} playable. The {rival} frees none of your cards',
  'mickey-mantle.reason.holds-back':
    'A pass keeps back the {rival}, which blocks {otherBlocks, plural, one {# card} other {# cards}} in other hands',
  'mickey-mantle.reason.other.pass': 'A pass would leave that way shut',
  'mickey-mantle.reason.other.nearer':
    'The {rival} leads to your {goal}, which waits for only {waits, number}',
  'mickey-mantle.reason.other.none': 'You have no card beyond the {rival}',
  'mickey-mantle.reason.other.in-run':
    'The {rival} can wait, since you hold every card from there to your {goal}',
  'mickey-mantle.reason.other.other-end':
    'The {rival} can wait, since your {goal} is at least as near by the other end of its suit',
  'mickey-mantle.reason.option': '{isPass, select, true {a pass} other {the {card}}}',
  'mickey-mantle.reason.close': 'The coach cannot choose between {move} and {over}',
  'mickey-mantle.reason.left-holding':
    'After {over}, you were left holding the {card} in {otherPercent}% of the games played out. After {move}, it was {percent}%',
  'mickey-mantle.reason.wins-more':
    'After {move}, you won {percent}% of the games played out. After {over}, it was {otherPercent}%',

  'mickey-mantle.tip.continue':
    'The game waits after each computer’s turn. Press Enter to go on, or switch off “Turn by turn” below.',
  'mickey-mantle.tip.pass':
    'Three times a deal you may pass instead of playing. Spend one when your cards would only help the others. The dots by a name are the passes left.',
  'mickey-mantle.tip.match':
    'In a match every card left in your hand counts against you, so shed what you can even when you cannot go out.',
  'mickey-mantle.tip.hint':
    'Play toward your own distant cards first. Unsure? Hint shows the best card and says why.',

  'hint.score.mickey-mantle': 'Lead',
  'hint.score-means.mickey-mantle': 'The lead in points that you can expect from this deal.',
  'daily.expert.mickey-mantle':
    '{won, select, true {Expert won} other {Expert had {score, plural, one {# card} other {# cards}} left}}',
  'mickey-mantle.style.holds-back': 'Holds good cards back.',
  'mickey-mantle.style.sevens-first': 'Plays every seven at once, and the rest anyhow.',
  'mickey-mantle.style.follows-suit': 'Carries on in the suit that was just played.',
  'mickey-mantle.style.lowest-first': 'Digs downward, and plays low cards before high ones.',
  'mickey-mantle.style.runs-ahead': 'Rushes down its own runs, one card after the next.',
  'mickey-mantle.style.blocks': 'Opens nothing for anyone until it has to.',
  'mickey-mantle.style.sevens-last': 'Thinks ahead, and keeps its sevens until nothing else fits.',
  'mickey-mantle.style.remembers': 'Works out your hand from every card and every skip.',
  'mickey-mantle.meet.sevens-first':
    'The suits will open by themselves. Play toward your kings and twos first.',
  'mickey-mantle.meet.follows-suit':
    'Play in the suit where your farthest card is, and let Duck carry the row on for you.',
  'mickey-mantle.meet.lowest-first':
    'Your low cards will come free anyway. Spend your turns on the way to your high ones.',
  'mickey-mantle.meet.holds-back':
    'The cards that you need will come late. Keep some harmless ones to play while you wait.',
  'mickey-mantle.meet.runs-ahead':
    'Hare soon uses up its easy moves. Then a six or an eight kept back can stop it dead.',
  'mickey-mantle.meet.blocks':
    'Block back. Once its harmless cards are gone, Wolf must play the ones that you need.',
  'mickey-mantle.meet.sevens-last':
    'If a suit stays shut, suspect Fox. Give it nothing else to play, and the seven must come.',
  'mickey-mantle.meet.remembers':
    'There is no trick. Read the skips as Owl does, and count what each card would open.',
} as const;
