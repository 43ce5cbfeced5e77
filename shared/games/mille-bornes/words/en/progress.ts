/** The guided games, the result to beat and the medals. */
export const progress = {
  'mille-bornes.lesson.safeties': 'Safeties, the coup and the extension',
  'mille-bornes.cue.roll':
    'Race to exactly 700 miles, drawing a card and playing one each turn. To start your car, click Roll.',
  'mille-bornes.cue.miles': 'You are rolling, so play the 200 and drive that far.',
  'mille-bornes.cue.hazard': 'Red cards are hazards, which go on your rival’s car: play Stop.',
  'mille-bornes.cue.remedy':
    'A Flat Tire has stopped you. Each hazard has its remedy, and this one’s is Spare Tire.',
  'mille-bornes.cue.roll-again': 'After a remedy you need another Roll to get going.',
  'mille-bornes.cue.two-hundreds': 'Play your second 200, which is the last that one trip allows.',
  'mille-bornes.cue.discard':
    'A Speed Limit allows only 25 and 50, so nothing fits. Click a spare Gasoline to discard it.',
  'mille-bornes.cue.limit': 'End of Limit lets you drive fast again.',
  'mille-bornes.cue.drive': 'The road is clear: drive 100.',
  'mille-bornes.cue.exactly': 'You may not overshoot, and another 100 makes exactly 700.',
  'mille-bornes.cue.finish': 'At 700 you may stop or drive on. Choose Finish, which wins the race.',
  'mille-bornes.cue.safety':
    'A safety guards you for good, and gives you another turn. Play Right of Way, and you never need Roll.',
  'mille-bornes.cue.keep-ace': 'Keep your other safety hidden for now, and drive 200.',
  'mille-bornes.cue.coup':
    'An Accident, and you hold its safety! Answering at once is a coup fourré, worth 300 points.',
  'mille-bornes.cue.after-coup': 'The Accident is gone and it is still your turn: drive 100.',
  'mille-bornes.cue.extend':
    'You are far ahead and hold the 300 miles, so extend the trip to 1000 for a bonus.',
  'mille-bornes.cue.long-trip': 'Both cars now race to 1000: play the 200.',
  'mille-bornes.cue.last': 'One more 100 completes the trip.',
  'mille-bornes.instead.no-discard':
    'A discard would waste the turn, when you have a card that helps.',
  'mille-bornes.instead.largest':
    'Play the larger distance while you can: a hazard may come at any time.',
  'mille-bornes.instead.discard':
    'You will need your miles. You hold two Gasolines, so one of those can go.',
  'mille-bornes.instead.finish': 'You hold no miles for the longer trip, so take the win now.',
  'mille-bornes.instead.keep-ace':
    'Make the marked move, and keep Driving Ace: it is worth more as the answer to an Accident.',
  'mille-bornes.instead.coup': 'Once you draw, the coup and its 300 points are gone.',
  'mille-bornes.instead.extend':
    'Finishing is safe, but with these cards 1000 is two turns away and pays more.',
  'mille-bornes.lesson-end.first':
    'You win! A match is several such hands, to 5,000 points. Guided Games has a second race, about safeties.',
  'mille-bornes.lesson-end.safeties':
    'You win, with a coup and an extension! Hold a safety while its hazard may come, and extend when you have the miles.',
  'ladder.contest.mille-bornes': 'A match for two, to 5,000 points.',
  'daily.mark.mille-bornes':
    '{won, select, true {Expert won: win with over {score, number} to beat it} other {Expert lost: win, or pass {score, number}, to beat it}}',
  'medal.two-coups': 'Double riposte',
  'medal.many-coups': 'Fencing master',
  'medal.long-road': 'The long road',
  'medal.shut-out': 'Left on the line',
  'medal.grand-hand': 'Grand tour',
  'medal.overtaking': 'Overtaking',
  'medal-note.two-coups': 'Make {goal, number} coups in one hand.',
  'medal-note.many-coups': 'Make {goal, number} coups in all.',
  'medal-note.long-road': 'Complete {goal, number} trips of 1000 miles.',
  'medal-note.shut-out': 'Reach 700 while a rival has not moved.',
  'medal-note.grand-hand': 'Score {goal, number} points in one hand.',
  'medal-note.overtaking': 'Win a match from {goal, number} points behind.',
} as const;
