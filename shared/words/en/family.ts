/** People, characters, the custom table and the curtain. */
export const family = {
  'people.owner': 'Host',
  'people.unknown': 'Guest',
  'people.as-guest': '{name} (guest)',
  'people.as-owner': '{name} (host)',
  'people.computer': 'Computer {number, number}',

  'character.hedgehog': 'Hedgehog',
  'character.duck': 'Duck',
  'character.badger': 'Badger',
  'character.squirrel': 'Squirrel',
  'character.hare': 'Hare',
  'character.wolf': 'Wolf',
  'character.fox': 'Fox',
  'character.owl': 'Owl',

  'command.names': 'Names',
  'names.note':
    'A name has up to {limit, number} characters, in any script. Old games show the new name.',
  'names.own': 'Your name',
  'names.guests': 'Guests',
  'names.no-guests': 'None yet. To add one, choose Custom table in New Game.',
  'names.rename': 'New name for {name}',
  'names.save': 'Save',
  'names.remove': 'Remove',
  'names.remove-guest': 'Remove {name}',
  'names.remove-title': 'Remove {name}?',
  'names.remove-note':
    'Old games keep the name, but no new table offers this guest. This cannot be undone.',
  'names.removed': '{name} is removed.',
  'name-problem.reserved': 'The game uses that name itself. Add an initial, or choose another.',
  'name-problem.empty': 'The name is empty. Type at least one character.',
  'name-problem.too-long': 'That name is too long: the limit is {limit, number} characters.',
  'name-problem.doubled': 'Someone else has that name. Add an initial to tell them apart.',

  'seats.custom': 'Custom table',
  'seats.simple': 'Simple choices',
  'seats.title': 'Who sits where',
  'seats.seat': 'Seat {number, number}',
  'seats.team': 'Team {number, number}',
  'seats.group.people': 'People',
  'seats.group.characters': 'Characters',
  'seats.group.computers': 'Plain computers',
  'seats.you': '{isNamed, select, true {{name} (you)} other {You}}',
  'seats.new-guest': 'New guest',
  'seats.computer': 'Computer',
  'seats.with-level': '{name} · {level}',
  'seats.owner': 'Your record is kept.',
  'seats.guest': 'Your guest.',
  'seats.guest-name': 'Name of the guest in seat {number, number}',
  'seats.name-note': 'Name: up to {limit, number} characters',
  'seats.own-name-note': 'Your name (optional)',
  'seats.level.easy': 'Plays simply.',
  'seats.level.normal': 'Plays soundly.',
  'seats.level.expert': 'Thinks far ahead.',
  'seats.company.alone':
    'Give a seat to a guest to play together. Names have up to {limit, number} characters.',
  'seats.company.shared':
    'You pass the computer round, with a curtain between turns. Names have up to {limit, number} characters.',
  'seats.company.guests':
    'You have no seat, so this game is not counted in your figures. Names have up to {limit, number} characters.',
  'seats.company.nobody': 'The computers play every seat while you watch. The game is not counted.',

  'curtain.pass': 'Pass the computer to {name}',
  'curtain.look-away': 'Everyone else, look away.',
  'curtain.out-of-turn':
    'A chance to answer out of turn. Everyone who might gets a look at their cards, so this gives nothing away.',
  'curtain.lift': 'Show my cards',
  'curtain.news': 'Since your last turn',
  'curtain.status': 'Waiting for {name}. Choose “Show my cards”, or type “show”.',
  'curtain.no-answer': 'You have no answer to that. Put your cards away when you are ready.',
  'curtain.put-away': 'Put my cards away',
  'curtain.falling': 'Your turn is over. Your cards are being put away…',

  'refusal.curtain-down':
    'The curtain is down. Whoever is next can choose “Show my cards”, or type “show”.',
  'refusal.no-curtain': 'There is no curtain to lift.',
  'refusal.nobody-looking': 'Concede on your own turn, while your cards are on show.',
  'refusal.not-yours-to-undo':
    'You can take back only your own last move, before the next person has seen their cards.',

  'table.not-seated': 'Guests only: not counted',
  'question.concede-rival': 'It ends now for everyone, and is not counted.',
  'question.concede-owner': 'It ends now for everyone, and counts as a loss for {name}.',
  'question.demo-shared':
    'The expert plays for everyone, with all cards hidden. The game goes into {name}’s record as abandoned. You can stop the demo and play on, but that is not counted.',
  'ending.conceded-by': '{name} conceded',
  'ending.record-of': '{name}’s record',
} as const;
