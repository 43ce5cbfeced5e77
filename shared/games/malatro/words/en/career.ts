/** Between Runs: Malatro’s decks and stakes in New Game, and its Collection. */
export const career = {
  'career.deck': 'Deck',
  'career.stake': 'Stake',
  'career.stake-of': '{stake} for the {deck}',
  'career.locked': '{name}, locked',
  'career.is-locked': '{name} is locked. To unlock it: {feat}.',
  'career.stake-feat': 'Win with this deck at the {stake}',
  'career.and-lower': 'The lower stakes apply too.',
  'career.unknown':
    'Your record cannot be read just now, so this Run has the Plain Deck and the first stake.',
  'career.recap':
    'Ante {ante, number}, best play {best, number}. {count, plural, =0 {No jokers} other {{jokers}}}.',

  'collection.shelf': 'Kind of piece',
  'collection.shelf.deck': 'Decks',
  'collection.shelf.joker': 'Jokers',
  'collection.shelf.finish': 'Finishes',
  'collection.shelf.charm': 'Charms',
  'collection.shelf.pack': 'Packs',
  'collection.shelf.permit': 'Permits',
  'collection.shelf.reward': 'Rewards',
  'collection.shelf.boss': 'Bosses',
  'collection.tally': '{count, number} of {total, number}',
  'collection.unmet':
    '{count, plural, =0 {You have met them all.} other {# still to meet in Malatro’s Runs.}}',
  'collection.locked.deck':
    '{count, plural, =0 {Every deck is open.} other {# still to unlock in Malatro’s Runs.}} A win opens that deck’s next stake.',
  'collection.lock': 'To unlock it: {feat}',
  'collection.deck-runs':
    '{runs, plural, =0 {Not played yet} one {# Run} other {# Runs}}{wins, plural, =0 {} one { · # win} other { · # wins}}',
  'collection.best': 'Best: {stake}',
  'collection.uses.joker':
    '{uses, plural, =0 {Never held} one {Held for # round} other {Held for # rounds}} · {wins, plural, =0 {no wins} one {# win} other {# wins}}',
  'collection.uses.finish':
    '{uses, plural, =0 {Never held} one {Held for # round} other {Held for # rounds}} · {wins, plural, =0 {no wins} one {# win} other {# wins}}',
  'collection.uses.charm':
    '{uses, plural, =0 {Never used} one {Used once} other {Used # times}} · {wins, plural, =0 {no wins} one {# win} other {# wins}}',
  'collection.uses.pack':
    '{uses, plural, =0 {Never opened} one {Opened once} other {Opened # times}} · {wins, plural, =0 {no wins} one {# win} other {# wins}}',
  'collection.uses.permit':
    '{uses, plural, =0 {Never bought} one {Bought once} other {Bought # times}} · {wins, plural, =0 {no wins} one {# win} other {# wins}}',
  'collection.uses.reward':
    '{uses, plural, =0 {Never taken} one {Taken once} other {Taken # times}} · {wins, plural, =0 {no wins} one {# win} other {# wins}}',
  'collection.uses.boss':
    '{uses, plural, =0 {Never faced} one {Faced once} other {Faced # times}} · {wins, plural, =0 {no wins} one {# win} other {# wins}}',
  'set-note.tricksters': 'Jokers that change what makes a combination',
  'set-note.gardeners': 'Jokers that grow, and those that tend them',
  'set-note.bargainers': 'Strong jokers with a catch, and ways around it',
  'set-note.traders': 'Jokers that change how a shop goes',
  'set-note.smiths': 'Jokers that enhance cards, and those that feed on them',
  'set-note.sharpers': 'Jokers that reshape your deck',
  'set-note.scholars': 'Jokers that raise levels, and pay for them',
  'set-note.travellers': 'Jokers that change how rounds and skips go',
  'set-note.legends': 'Never on sale: only the Summons charm calls one',
  'career.challenge': 'Challenge',
  'career.won': '{name}, won',
  'career.challenge-feat':
    'Win {count, plural, one {one more challenge} other {# more challenges}}',
  'career.set-of': 'the {name} set',
  'career.challenge-of': 'the challenge {name}',
  'career.nearest':
    'Nearest: {name}. {feat}{goal, plural, =1 {} other { ({reached, number} so far)}}.',
  'collection.shelf.set': 'Sets',
  'collection.shelf.challenge': 'Challenges',
  'collection.locked.set':
    '{count, plural, =0 {Every set is open.} other {# still to unlock.}} An open set’s jokers join your Runs.',
  'collection.locked.challenge':
    '{count, plural, =0 {Every challenge is open.} other {# still to unlock. Each win opens another.}}',
  'collection.set-size': '{jokers, plural, one {# joker} other {# jokers}}',
  'collection.nearness': 'Your best: {reached, number} of {goal, number}',
  'collection.challenge': '{isWon, select, true {Won} other {Not won yet}}',
  'collection.new': 'New',
} as const;
