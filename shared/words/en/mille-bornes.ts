/** Mille Bornes. In a message, `you` says whether the seat is the one that is looking. */
export const milleBornes = {
  'mille-bornes.title': 'Mille Bornes',
  'mille-bornes.tagline': 'Race across France, and leave your rival by the roadside.',
  'mille-bornes.credit':
    'The JaMB rules are by Courtney Arnold, Mable Flickinger, Brandon Toone and Susan Glaus.',
  'mille-bornes.placeholder': 'Type a move: 100, r',
  'mille-bornes.chance-of': 'Chance of winning the match',
  'mille-bornes.chances':
    'The chance of winning the match, against an opponent as strong as Normal. Score is your points this hand.',

  'mille-bornes.variant-label': 'Rules',
  'mille-bornes.by-variant': 'By rules',
  'mille-bornes.score-label': 'Points',
  'mille-bornes.mean-score': 'Points, mean',
  'mille-bornes.scores': 'Points at the end',
  'mille-bornes.scores-note': 'Finished games, by your points',
  'variant.jamb': 'JaMB',
  'variant.standard': 'Standard',
  'variant.3-players': '3 players',
  'variant.4-players': '2 teams',
  'variant.6-players': '3 teams',
  'variant.race': 'Single race',
  'variant.limit-only': 'Right of Way for limits only',
  'figure.hands-played': 'Hands played',
  'figure-note.hands-played': 'In the matches played',
  'figure.hands-won': 'Hands won',
  'figure-note.hands-won': 'In which you scored more than the computer',
  'figure.best-hand': 'Best hand',
  'figure-note.best-hand': 'Your most points in a hand',
  'figure.coups': 'Coups fourrés',
  'figure-note.coups': 'Yours, in the hands played',
  'figure.miles': 'Miles',
  'figure-note.miles': 'Driven in the hands played',
  'tally.handsPlayed': 'Hands played',
  'tally.handsWon': 'Hands won',
  'tally.bestHand': 'Best hand',
  'tally.coups': 'Coups',
  'tally.miles': 'Miles',
  'mille-bornes.option.jamb': 'A lighter variant: five cards, simpler scoring',
  'mille-bornes.option.standard': 'The published game: six cards, safeties score',

  'mille-bornes.card.25': '25 miles',
  'mille-bornes.card.50': '50 miles',
  'mille-bornes.card.75': '75 miles',
  'mille-bornes.card.100': '100 miles',
  'mille-bornes.card.200': '200 miles',
  'mille-bornes.card.accident': 'Accident',
  'mille-bornes.card.flat-tire': 'Flat Tire',
  'mille-bornes.card.out-of-gas': 'Out of Gas',
  'mille-bornes.card.stop': 'Stop',
  'mille-bornes.card.speed-limit': 'Speed Limit',
  'mille-bornes.card.repair': 'Repair',
  'mille-bornes.card.spare-tire': 'Spare Tire',
  'mille-bornes.card.gasoline': 'Gasoline',
  'mille-bornes.card.roll': 'Roll',
  'mille-bornes.card.end-of-limit': 'End of Limit',
  'mille-bornes.card.driving-ace': 'Driving Ace',
  'mille-bornes.card.puncture-proof': 'Puncture-Proof',
  'mille-bornes.card.extra-tank': 'Extra Tank',
  'mille-bornes.card.right-of-way': 'Right of Way',
  'mille-bornes.unit': 'miles',

  'mille-bornes.purpose.distance': 'Drive {miles} miles. Your car must be rolling.',
  'mille-bornes.purpose.200': 'Drive 200 miles. Two a hand at most, and no safe trip.',
  'mille-bornes.purpose.hazard': 'Halts their rolling car until they play {remedy}, then Roll.',
  'mille-bornes.purpose.stop': 'Halts their rolling car until they play Roll.',
  'mille-bornes.purpose.speed-limit': 'Holds them to 50 miles a card until they play End of Limit.',
  'mille-bornes.purpose.remedy': 'The remedy for {hazard}. A Roll then starts your car again.',
  'mille-bornes.purpose.roll': 'Starts your car: at the outset, after a Stop, or after a remedy.',
  'mille-bornes.purpose.end-of-limit': 'Lifts a Speed Limit from your car.',
  'mille-bornes.purpose.safety':
    'Ends and bars {hazard}, and you play again. Hold it for a coup fourré.',
  'mille-bornes.purpose.right-of-way':
    'Ends and bars Stop and Speed Limit. You need no Roll, and play again.',

  'mille-bornes.seat': '{you, select, true {You} other {Computer}}',
  'mille-bornes.car': '{you, select, true {Your car} other {The computer’s car}}',
  'mille-bornes.both-scores': 'You {own, number}, Computer {theirs, number}',
  'mille-bornes.miles': '<b>{miles}</b> miles',
  'mille-bornes.rolling': 'Rolling',
  'mille-bornes.needs-roll': 'Needs Roll',
  'mille-bornes.lifted': 'Lifted',
  'mille-bornes.limited': 'Limit 50',
  'mille-bornes.zone.battle': 'Battle',
  'mille-bornes.zone.speed': 'Speed',
  'mille-bornes.zone.distance': 'Distance',
  'mille-bornes.zone.safeties': 'Safeties',
  'mille-bornes.match': 'Match',
  'mille-bornes.match-sign': 'Hand {hand} · to {target, number}',
  'mille-bornes.road': 'The race is to {target} miles: {scores}',
  'mille-bornes.held':
    '{card}{drawn, select, true {, just drawn} other {}}{playable, select, true {, playable} other {}}',
  'mille-bornes.their-hand':
    'Computer’s hand: {count, plural, one {# card} other {# cards}}{shown, select, true {, {cards}} other {}}',

  'mille-bornes.pile.battle':
    'Battle pile: {empty, select, true {empty} other {{top} on top}}, {rolling, select, true {rolling} other {stopped}}',
  'mille-bornes.pile.speed':
    'Speed pile: {empty, select, true {empty} other {{top} on top}}, {limited, select, true {limited to 50} other {no limit}}',
  'mille-bornes.pile.distance':
    'Distance: {miles} miles{count, plural, =0 {} other {, from {cards}}}',
  'mille-bornes.pile.safeties': 'Safeties: {count, plural, =0 {none} other {{cards}}}',
  'mille-bornes.pile.by-coup': '{card} by coup fourré',
  'mille-bornes.pile.draw':
    'Draw pile: {count, plural, one {# card} other {# cards}}{shown, select, true {, {next} next} other {}}',
  'mille-bornes.pile.discard': 'Discard pile: {empty, select, true {empty} other {{top} on top}}',
  'mille-bornes.read.hand':
    'Your hand: {held, plural, =0 {empty} other {{cards}}}.{drew, select, true { Just drawn: {drawn}.} other {}} Playable: {fitting, plural, =0 {none} other {{playable}}}.',
  'mille-bornes.read.score': 'Hand {hand}: {scores}. Match, with this hand: {totals}.',

  'mille-bornes.discard': 'Discard',
  'mille-bornes.discard-choose': 'Choose the card to discard.',
  'mille-bornes.discard-off': 'Not discarding.',
  'mille-bornes.discards.open': 'Cards seen',
  'mille-bornes.discards.title': 'Discards and unseen cards',
  'mille-bornes.discards.unseen': 'Unseen: in the draw pile or the computer’s hand',
  'mille-bornes.discards.count': '<unseen>{card}: </unseen><b>{left}</b> of {all}',
  'mille-bornes.discards.pile':
    '{count, plural, =0 {Nothing is discarded yet} one {# discard} other {# discards, the latest first}}',
  'mille-bornes.keep-one': 'Keep it',
  'mille-bornes.keep-all': 'Keep them',
  'mille-bornes.done': 'Done',

  'mille-bornes.coup': 'Coup fourré!',
  'mille-bornes.coup-meaning': 'Throw off the {hazard}, score 300 and take a full turn.',
  'mille-bornes.coup-decline': 'Draw instead',
  'mille-bornes.coup-decline-meaning': 'The chance is then gone.',
  'mille-bornes.extension': '700 miles!',
  'mille-bornes.extension-aloud': 'Finish: {finish} Extend: {extend}',
  'mille-bornes.stakes.finish':
    'Score {points, number} now{match, select, won { and win the match} lost {, but lose the match} other {}}.',
  'mille-bornes.stakes.extend':
    'Get there first to score about {completing, number}. Fail and you lose {atRisk, number} in bonuses{forfeit, plural, =0 {} other {, and the computer gains #}}.',

  'mille-bornes.stakes.out-of-reach':
    '1000 is out of reach with the cards left. You would lose {atRisk, number} in bonuses{forfeit, plural, =0 {} other {, and the computer gains #}}.',
  'mille-bornes.hand-end': 'End of the hand',
  'mille-bornes.deal-hand': 'Deal hand {hand}',
  'mille-bornes.sheet.title': 'Score sheet',
  'mille-bornes.sheet.heading': 'Hand {hand} · {rules}',
  'mille-bornes.sheet.numbered': 'Hand {hand}',
  'mille-bornes.sheet.hand': 'This hand',
  'mille-bornes.sheet.so-far': 'This hand so far',
  'mille-bornes.sheet.earlier': 'Earlier hands',
  'mille-bornes.sheet.match': 'Match, to {target, number}',
  'mille-bornes.line.miles': 'Miles',
  'mille-bornes.line.coups': 'Coups fourrés',
  'mille-bornes.line.safeties': 'Safeties',
  'mille-bornes.line.all-safeties': 'All four safeties',
  'mille-bornes.line.trip': 'Trip completed',
  'mille-bornes.line.delayed-action': 'Delayed action',
  'mille-bornes.line.safe-trip': 'Safe trip',
  'mille-bornes.line.shut-out': 'Shut-out',
  'mille-bornes.line.extension': 'Extension',

  'mille-bornes.status.end-turn': 'Press Enter to end your turn.',
  'mille-bornes.status.computer': 'The computer is playing…',
  'mille-bornes.status.draw': 'Your turn: draw a card.',
  'mille-bornes.status.drawing': 'Your turn: drawing…',
  'mille-bornes.status.coup': '{hazard}! Play {safety} now for a coup fourré.',
  'mille-bornes.status.drew': 'You drew {card}.',
  'mille-bornes.status.rolling':
    '{limited, select, true {Speed Limit, 50 at most} other {Rolling}}: {miles} miles to go.',
  'mille-bornes.status.stopped': 'Stopped: play Roll.',
  'mille-bornes.status.hazard':
    '{hazard}: play {remedy}{needsRoll, select, true {, then Roll} other {}}.',
  'mille-bornes.status.nothing-fits': 'Nothing fits: choose a card to discard.',
  'mille-bornes.status.extension': '700 miles! Finish the hand, or extend the race to 1000?',
  'mille-bornes.status.between-hands': 'Hand {hand} is over. Press Enter for the next.',
  'mille-bornes.status.over': 'The match is over.',

  'mille-bornes.event.played':
    '{you, select, true {You play {card}} other {Computer plays {card}}}',
  'mille-bornes.event.discarded':
    '{you, select, true {You discard {card}} other {Computer discards {card}}}',
  'mille-bornes.event.coup':
    '{you, select, true {You make} other {Computer makes}} a coup fourré!\n{safety} beats {hazard}, for 300',
  'mille-bornes.event.extended':
    '{you, select, true {You extend} other {Computer extends}} the race to 1000',
  'mille-bornes.event.pile-emptied': 'The draw pile is empty',
  'mille-bornes.event.passed-over':
    '{you, select, true {You pass} other {Computer passes}}, with no cards left',
  'mille-bornes.event.reached-700': '{you, select, true {You reach} other {Computer reaches}} 700',
  'mille-bornes.event.completed':
    '{you, select, true {You complete} other {Computer completes}} the trip',
  'mille-bornes.event.stalled': 'The cards have run out',
  'mille-bornes.event.hand-scores': 'Hand: {scores}\nMatch: {totals}',
  'mille-bornes.event.match-won': '{you, select, true {You win} other {Computer wins}} the match',
  'mille-bornes.event.dealt':
    'Hand {hand} is dealt\n{you, select, true {You start} other {Computer starts}}',
  'mille-bornes.ending': '{you, select, true {You win the match!} other {Computer wins the match}}',

  'mille-bornes.move.play': 'Play {card}',
  'mille-bornes.move.discard': 'Discard {card}',
  'mille-bornes.move.draw': 'Draw',
  'mille-bornes.move.coup': 'Coup fourré',
  'mille-bornes.move.extend': 'Extend to 1000',
  'mille-bornes.move.finish': 'Finish at 700',
  'mille-bornes.move.next': 'Next hand',

  'mille-bornes.refusal.needs-roll': 'You need a Roll first.',
  'mille-bornes.refusal.needs-remedy': '{hazard}: you need {remedy} first.',
  'mille-bornes.refusal.over-limit': 'Under a Speed Limit you may play only 25 or 50 miles.',
  'mille-bornes.refusal.past-target': 'That would pass {target}: you have {milesLeft} miles to go.',
  'mille-bornes.refusal.third-200': 'You may play only two 200s in a hand.',
  'mille-bornes.refusal.already-rolling': 'You are already rolling.',
  'mille-bornes.refusal.nothing-to-remedy': '{card} is for {hazard}, which you do not have.',
  'mille-bornes.refusal.opponent-safe': 'They have {safety}.',
  'mille-bornes.refusal.opponent-not-rolling':
    '{card} goes only on a rolling car, and theirs is stopped.',
  'mille-bornes.refusal.already-limited': 'They are already under a Speed Limit.',
  'mille-bornes.refusal.game-over': 'The match is over.',
  'mille-bornes.refusal.unknown-move':
    'That is not a move. Try “100”, “roll” or “discard stop”, or r for a random card.',
  'mille-bornes.refusal.not-in-hand':
    'You hold no {card}{distance, select, true { card} other {}}.',
  'mille-bornes.refusal.wrong-pile':
    '{card} goes on {theirs, select, true {their} other {your}} {zone, select, battle {battle pile} speed {speed pile} distance {distance piles} other {safety area}}.',
  'mille-bornes.refusal.must-draw': 'Draw a card first.',
  'mille-bornes.refusal.coup-on-offer': 'Play {safety} for a coup fourré, or draw to let it go.',
  'mille-bornes.refusal.already-drawn': 'You have drawn already. Now play or discard a card.',
  'mille-bornes.refusal.pile-empty': 'The draw pile is empty. Play or discard a card.',
  'mille-bornes.refusal.choose-card': 'Choose a card to play, or one to discard.',
  'mille-bornes.refusal.several-cards': 'Choose one card at a time.',
  'mille-bornes.refusal.no-coup': 'A coup fourré needs the safety for a hazard just played on you.',
  'mille-bornes.refusal.extend-or-finish': 'You have reached 700: choose to finish or to extend.',
  'mille-bornes.refusal.not-at-700':
    'You choose to finish or extend on reaching exactly 700 miles.',
  'mille-bornes.refusal.hand-over': 'This hand is over. Press Enter for the next.',
  'mille-bornes.refusal.hand-not-over': 'This hand is still being played.',

  'mille-bornes.reason.only-move': 'It is the only move you have',
  'mille-bornes.reason.coup':
    'A coup fourré with {safety} scores 300, throws off the hazard and gives you the turn',
  'mille-bornes.reason.declines-coup':
    'Letting this coup go, and keeping {safety}, did best in the games tried',
  'mille-bornes.reason.reaches-target': 'Brings you to exactly {target} miles',
  'mille-bornes.reason.gains-miles':
    'Leaves {milesLeft} miles to go{keepsSafeTrip, select, true {, and unlike a 200 keeps your trip safe} other {}}',
  'mille-bornes.reason.gets-rolling':
    'Gets you rolling, {milesInHand, plural, =0 {ready for the miles you draw} other {with {milesInHand} miles in hand to play}}',
  'mille-bornes.reason.clears-hazard':
    'Clears the {hazard}, {holdsRoll, select, true {and you hold the Roll to follow} other {though you still need a Roll}}',
  'mille-bornes.reason.lifts-limit':
    'Lifts the Speed Limit, so that you may play more than 50 miles',
  'mille-bornes.reason.hinders':
    '{slows, select, true {Slows} other {Stops}} them {milesLeft} miles from the finish, with {unseen, plural, one {# {remedy} card} other {# {remedy} cards}} unseen',
  'mille-bornes.reason.protects':
    'Gives you another turn{hazardsUnseen, plural, =0 {, and no hazard is left for a coup fourré} one { and bars # unseen hazard} other { and bars # unseen hazards}}',
  'mille-bornes.reason.useless.past-target':
    '{card} is of no more use: it would take you past the target',
  'mille-bornes.reason.useless.third-200':
    '{card} is of no more use: you have played your two 200s',
  'mille-bornes.reason.useless.opponent-safe':
    '{card} is of no more use: they have the safety against it',
  'mille-bornes.reason.useless.own-safety': '{card} is of no more use: your safety does its work',
  'mille-bornes.reason.useless.hazards-gone':
    '{card} is of no more use: they can no longer get the hazard that it is for',
  'mille-bornes.reason.spare-card': 'You hold {copies} copies of {card}, and can spare one',
  'mille-bornes.reason.least-missed': '{card} is the card you are least likely to miss',
  'mille-bornes.reason.finish':
    'Banks {points, number} points{winsMatch, select, true { and wins the match} other {}}',
  'mille-bornes.reason.extend':
    'Going on is worth the risk{milesInHand, plural, =0 {, though all 300 miles are still to be drawn} other {: you hold # of the 300 miles to go}}',
  'mille-bornes.reason.and-keeps': '{reason}. {safety} stays in hand for a coup fourré',

  'mille-bornes.tip.coup':
    'You hold the safety for the hazard just played on you. Play it before you draw and it is a coup fourré: the hazard is thrown away, you score 300, and you take a full turn.',
  'mille-bornes.tip.extension':
    'Extend when you are well ahead, with miles and remedies in hand. The computer then races to 1000 too.',
  'mille-bornes.tip.draw':
    'Each turn, draw a card, then play or discard one. Click the draw pile or press Enter.',
  'mille-bornes.tip.play':
    'Race to exactly 700 miles. The raised cards fit: click one, drag it to its pile or type its name. Your car needs a Roll before it can drive.',
  'mille-bornes.tip.discard':
    'When nothing fits, click a card to discard it. At other times, drag it to the discard pile or press Delete on it.',
  'mille-bornes.tip.done':
    'Done ends your turn. Switch off “Turn by turn” below, and drawing and ending the turn happen by themselves.',
  'mille-bornes.tip.remedy':
    'A hazard has stopped you. Its remedy and its safety bear the same badge in their corners.',
  'mille-bornes.tip.safety':
    'A safety may be worth holding. If its hazard is played on you, you can answer with a coup fourré, for 300.',
  'mille-bornes.tip.hazard': 'The red cards are hazards. Play them on the computer to hold it up.',
} as const;
