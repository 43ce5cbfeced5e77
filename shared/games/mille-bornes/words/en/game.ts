/**
 * Mille Bornes. In a message, `you` says whether the seat called `name` is the one that is looking.
 * `side` says what the car called `car` is to it: you, ours (its team), another team, or one rival.
 */
export const game = {
  'mille-bornes.title': 'Mille Bornes',
  'mille-bornes.tagline': 'Race across France, and leave your rival by the roadside.',
  'mille-bornes.credit':
    'The JaMB rules are by Courtney Arnold, Mable Flickinger, Brandon Toone and Susan Glaus.',
  'mille-bornes.placeholder': 'Type a move: 100, r',
  'mille-bornes.chance-of': 'Chance of winning',
  'mille-bornes.chances':
    'The chance of winning the match or the race, against rivals as strong as Normal.',

  'mille-bornes.variant-label': 'Rules',
  'mille-bornes.by-variant': 'By rules',
  'mille-bornes.score-label': 'Points',
  'mille-bornes.mean-score': 'Points, mean',
  'mille-bornes.scores': 'Points at the end',
  'mille-bornes.scores-note': 'Finished games, by your points',
  'variant.jamb': 'Light rules (JaMB)',
  'variant.standard': 'Standard',
  'variant.3-players': '3 players',
  'variant.4-players': '2 teams',
  'variant.6-players': '3 teams',
  'variant.race': 'Single race',
  'variant.limit-only': 'Right of Way for limits only',
  'figure.hands-played': 'Hands played',
  'figure-note.hands-played': 'To their end; a race is one hand',
  'figure.hands-won': 'Hands won',
  'figure-note.hands-won': 'In which your car outscored every rival',
  'figure.best-hand': 'Best hand',
  'figure-note.best-hand': 'Your car’s most points in a hand',
  'figure.coups': 'Coups fourrés',
  'figure-note.coups': 'Your own, in the hands played',
  'figure.miles': 'Miles',
  'figure-note.miles': 'Your car’s, in the hands played',
  'tally.handsPlayed': 'Hands played',
  'tally.handsWon': 'Hands won',
  'tally.bestHand': 'Best hand',
  'tally.coups': 'Coups',
  'tally.miles': 'Miles',
  'mille-bornes.option.jamb': 'A lighter variant: five cards, simpler scoring',
  'mille-bornes.option.standard': 'The published game: six cards, safeties score',
  'mille-bornes.custom.players': 'Players',
  'mille-bornes.custom.count':
    '{players, plural, =4 {# in two teams} =6 {# in three teams} other {#}}',
  'mille-bornes.custom.length': 'Length',
  'mille-bornes.length.match': 'Match',
  'mille-bornes.length.race': 'Single race',
  'mille-bornes.right-of-way.full': 'Stop and Speed Limit',
  'mille-bornes.right-of-way.limit-only': 'Speed Limit only',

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
    '{full, select, true {Ends and bars Stop and Speed Limit. You need no Roll, and play again.} other {Ends and bars Speed Limit only. You still need Roll, and play again.}}',

  'mille-bornes.car':
    '{you, select, true {Your car} other {{computer, select, true {The computer’s car} other {{name}’s car}}}}',
  'mille-bornes.car-of': '{colour} car: {crew}',
  'mille-bornes.you': 'You',
  'mille-bornes.computer': 'Computer',
  'mille-bornes.driver': '{second, select, true {{colour} co-driver} other {{colour} driver}}',
  'mille-bornes.colour.blue': 'Blue',
  'mille-bornes.colour.red': 'Red',
  'mille-bornes.colour.green': 'Green',
  'mille-bornes.score-of': '{car} {points, number}',
  'mille-bornes.all-scores':
    '{cars, plural, =3 {{first}, {second}, {third}} other {{first}, {second}}}',
  'mille-bornes.miles': '<b>{miles}</b> miles',
  'mille-bornes.rolling': 'Rolling',
  'mille-bornes.needs-roll': 'Needs Roll',
  'mille-bornes.lifted': 'Lifted',
  'mille-bornes.limited': 'Limit 50',
  'mille-bornes.zone.battle': 'Battle',
  'mille-bornes.zone.speed': 'Speed',
  'mille-bornes.zone.distance': 'Distance',
  'mille-bornes.zone.safeties': 'Safeties',
  'mille-bornes.match': '{length, select, race {Race} other {Match}}',
  'mille-bornes.match-sign':
    '{length, select, race {Single race} other {Hand {hand} · to {target, number}}}',
  'mille-bornes.road': 'The race is to {target} miles: {scores}',
  'mille-bornes.held':
    '{card}{drawn, select, true {, just drawn} other {}}{playable, select, true {, playable} other {}}',
  'mille-bornes.their-hand':
    '{name}’s hand: {count, plural, one {# card} other {# cards}}{shown, select, true {, {cards}} other {}}',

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
  'mille-bornes.read.score':
    '{length, select, race {Points in this race: {scores}.} other {Hand {hand}: {scores}. Match, with this hand: {totals}.}}',

  'mille-bornes.discard': 'Discard',
  'mille-bornes.discard-choose': 'Choose the card to discard.',
  'mille-bornes.discard-off': 'Not discarding.',
  'mille-bornes.discards.open': 'Cards seen',
  'mille-bornes.discards.title': 'Discards and unseen cards',
  'mille-bornes.discards.unseen': 'Unseen: in the draw pile or another hand',
  'mille-bornes.discards.count': '<unseen>{card}: </unseen><b>{left}</b> of {all}',
  'mille-bornes.discards.pile':
    '{count, plural, =0 {Nothing is discarded yet} one {# discard} other {# discards, the latest first}}',
  'mille-bornes.keep-one': 'Keep it',
  'mille-bornes.keep-all': 'Keep them',
  'mille-bornes.done': 'Done',
  'mille-bornes.aim.choose': 'Choose the car for {card}.',
  'mille-bornes.aim.aloud':
    'Choose the car for {card} with the arrow keys, or type its colour. Escape cancels.',
  'mille-bornes.aim.off': 'Not aiming.',
  'mille-bornes.aim.typed': '“{move}”',

  'mille-bornes.coup': 'Coup fourré!',
  'mille-bornes.coup-meaning':
    'Throw off the {hazard}, score 300 and {outOfTurn, select, true {take the turn now} other {take a full turn}}.',
  'mille-bornes.coup-decline': 'Draw instead',
  'mille-bornes.coup-decline-meaning': 'The chance is then gone.',
  'mille-bornes.extension': '700 miles!',
  'mille-bornes.extension-aloud': 'Finish: {finish} Extend: {extend}',
  'mille-bornes.stakes.finish':
    'Score {points, number} now{outcome, select, won { and win the {length, select, race {race} other {match}}} shared { and share the win} lost {, but lose the {length, select, race {race} other {match}}} other {}}.',
  'mille-bornes.stakes.extend':
    'Get there first to score about {completing, number}. Fail and you lose {atRisk, number} in bonuses{forfeit, plural, =0 {} other {, and {rivals, select, computer {the computer} each {each rival} other {{car}}} gains {forfeit, number}}}.',

  'mille-bornes.stakes.out-of-reach':
    '1000 is out of reach with the cards left. You would lose {atRisk, number} in bonuses{forfeit, plural, =0 {} other {, and {rivals, select, computer {the computer} each {each rival} other {{car}}} gains {forfeit, number}}}.',
  'mille-bornes.hand-end': 'End of the hand',
  'mille-bornes.deal-hand': 'Deal hand {hand}',
  'mille-bornes.sheet.title': 'Score sheet',
  'mille-bornes.sheet.heading': '{length, select, race {Race} other {Hand {hand}}} · {rules}',
  'mille-bornes.sheet.race': '{ended, select, true {Total} other {So far}}',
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
  'mille-bornes.status.next-turn': '{name} is next. Press Enter to go on.',
  'mille-bornes.status.playing':
    '{computer, select, true {The computer} other {{name}}} is playing…',
  'mille-bornes.status.draw': 'Your turn: draw a card.',
  'mille-bornes.status.drawing': 'Your turn: drawing…',
  'mille-bornes.status.coup':
    '{hazard}! Play {safety} now for a coup fourré{outOfTurn, select, true {, or pass} other {}}.',
  'mille-bornes.status.drew': 'You drew {card}.',
  'mille-bornes.status.rolling':
    '{limited, select, true {Speed Limit, 50 at most} other {Rolling}}: {miles} miles to go.',
  'mille-bornes.status.stopped': 'Stopped: play Roll.',
  'mille-bornes.status.hazard':
    '{hazard}: play {remedy}{needsRoll, select, true {, then Roll} other {}}.',
  'mille-bornes.status.nothing-fits': 'Nothing fits: choose a card to discard.',
  'mille-bornes.status.extension': '700 miles! Finish the hand, or extend the race to 1000?',
  'mille-bornes.status.between-hands': 'Hand {hand} is over. Press Enter for the next.',
  'mille-bornes.status.over': 'The game is over.',

  'mille-bornes.event.played': '{you, select, true {You play {card}} other {{name} plays {card}}}',
  'mille-bornes.event.hit':
    '{you, select, true {You play} other {{name} plays}} {card} on {side, select, you {you} ours {your team} other {{car}}}',
  'mille-bornes.event.discarded':
    '{you, select, true {You discard {card}} other {{name} discards {card}}}',
  'mille-bornes.event.coup':
    '{you, select, true {You make} other {{name} makes}} a coup fourré!\n{safety} beats {hazard}, for 300',
  'mille-bornes.event.extended':
    '{you, select, true {You extend} other {{name} extends}} the race to 1000',
  'mille-bornes.event.pile-emptied': 'The draw pile is empty',
  'mille-bornes.event.passed-over':
    '{you, select, true {You pass} other {{name} passes}}, with no cards left',
  'mille-bornes.event.reached-700': '{you, select, true {You reach} other {{name} reaches}} 700',
  'mille-bornes.event.completed':
    '{side, select, you {You complete} ours {Your team completes} team {The {car} team completes} other {{car} completes}} the trip',
  'mille-bornes.event.stalled': 'The cards have run out',
  'mille-bornes.event.hand-scores': 'Hand: {scores}\nMatch: {totals}',
  'mille-bornes.event.race-scores': 'Points: {scores}',
  'mille-bornes.event.match-won':
    '{side, select, you {You win} ours {Your team wins} team {The {car} team wins} other {{car} wins}} the {length, select, race {race} other {match}}',
  'mille-bornes.event.shared': '{cars} share the race',
  'mille-bornes.event.dealt':
    'Hand {hand} is dealt\n{you, select, true {You start} other {{name} starts}}',
  'mille-bornes.ending':
    '{side, select, you {You win} ours {Your team wins} team {The {car} team wins} other {{car} wins}} the {length, select, race {race} other {match}}{side, select, you {!} ours {!} other {}}',

  'mille-bornes.move.play': 'Play {card}',
  'mille-bornes.move.hit': 'Play {card} on {car}',
  'mille-bornes.move.discard': 'Discard {card}',
  'mille-bornes.move.draw': 'Draw',
  'mille-bornes.move.coup': 'Coup fourré',
  'mille-bornes.move.pass': 'Pass',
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
  'mille-bornes.refusal.opponent-safe':
    '{named, select, true {The {colour} car has} other {They have}} {safety}.',
  'mille-bornes.refusal.opponent-not-rolling':
    '{card} goes only on a rolling car, and {named, select, true {the {colour} car} other {theirs}} is stopped.',
  'mille-bornes.refusal.already-limited':
    '{named, select, true {The {colour} car is} other {They are}} already under a Speed Limit.',
  'mille-bornes.refusal.choose-car': 'Which car? Type {ways}.',
  'mille-bornes.refusal.no-target':
    'No car can be given {card} now: each rival is {limit, select, true {limited already} other {stopped}} or safe from it.',
  'mille-bornes.refusal.own-car': 'That is your own car. {card} goes on a rival’s.',
  'mille-bornes.refusal.no-such-car':
    'That does not name one car. Aim at {cars}, by colour, number or a name in it.',
  'mille-bornes.refusal.game-over': 'The game is over.',
  'mille-bornes.refusal.unknown-move':
    'That is not a move. Try “100”, “roll” or “discard stop”, or r for a random card.',
  'mille-bornes.refusal.unknown-move.awaited': 'That is not a move. {advice}',
  'mille-bornes.refusal.not-in-hand':
    'You hold no {card}{distance, select, true { card} other {}}.',
  'mille-bornes.refusal.wrong-pile':
    '{card} goes on {theirs, select, true {their} other {your}} {zone, select, battle {battle pile} speed {speed pile} distance {distance piles} other {safety area}}.',
  'mille-bornes.refusal.must-draw': 'Draw a card first.',
  'mille-bornes.refusal.coup-on-offer': 'Play {safety} for a coup fourré, or draw to let it go.',
  'mille-bornes.refusal.coup-or-pass':
    'Play {safety} for a coup fourré, or choose Pass to let it go.',
  'mille-bornes.refusal.nothing-to-pass': 'A turn cannot be passed: play a card or discard one.',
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

  'mille-bornes.tip.coup-out-of-turn':
    'Your car has been hit and you hold the safety, so you may answer out of turn. Play then goes on from you. If you pass, nobody learns that you could have.',
  'mille-bornes.tip.draw':
    'Each turn, draw a card, then play or discard one. Click the draw pile or press Enter.',
  'mille-bornes.tip.partner':
    'You and your partner drive one car and share its score, but you cannot see each other’s cards.',
  'mille-bornes.tip.aim':
    'You choose whom to hit. Drag the hazard to a car, click it and then the car, or type a colour or a name: “stop on red”.',
  'mille-bornes.tip.limit-only':
    'At this table Right of Way ends and bars Speed Limit only. You can still be given a Stop, and still need Roll.',
  'mille-bornes.tip.done':
    'Done ends your turn. Switch off “Turn by turn” below, and drawing and ending the turn happen by themselves.',

  'hint.score.mille-bornes': 'Lead',
  'hint.score-means.mille-bornes':
    'The lead in points that you can expect in this hand, against play as strong as Normal.',
  'daily.expert.mille-bornes':
    '{won, select, true {Expert won} other {Expert lost}} with {score, plural, one {# point} other {# points}}',
  'mille-bornes.style.holds-back': 'Holds good cards back.',
  'mille-bornes.style.always-extends': 'Always extends to 1000.',
  'mille-bornes.style.hits-first': 'Would sooner hit than drive.',
  'mille-bornes.style.gentle': 'May stop you, but never causes a breakdown.',
  'mille-bornes.style.keeps-no-spares': 'Throws away remedies before anything else.',
  'mille-bornes.style.safeties-at-once': 'Plays every safety at once.',
  'mille-bornes.style.lies-in-wait': 'Lets you set off, and then strikes.',
  'mille-bornes.style.remembers': 'Counts every card, and sees what you pass up.',
  'mille-bornes.meet.gentle': 'Keep a Roll, discard your other remedies, and drive.',
  'mille-bornes.meet.keeps-no-spares':
    'A breakdown holds Duck up for a long time. Play one before your own miles.',
  'mille-bornes.meet.safeties-at-once':
    'Your hazards will seldom meet a coup, so play them freely. Save your own safeties for one.',
  'mille-bornes.meet.holds-back':
    'Squirrel is slow, so race it. But a hazard whose safety is unseen may meet a coup.',
  'mille-bornes.meet.always-extends':
    'The trip will be long, so never give up. Keep a hazard for Hare’s last 300 miles.',
  'mille-bornes.meet.hits-first':
    'Keep a remedy of each kind, and hold your safeties: Wolf will walk into a coup.',
  'mille-bornes.meet.lies-in-wait':
    'A quiet start means nothing. Keep your remedies, and make your first miles big ones.',
  'mille-bornes.meet.remembers':
    'There is no trick. Check the cards seen, and keep only the remedies that you may still need.',
  'mille-bornes.pile-count': '<b>{count, number}</b> to draw',
} as const;
