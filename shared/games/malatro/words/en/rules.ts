/** The texts of Malatro’s rules, effects and feats. Their numbers come from the declarations. */
export const rules = {
  'power.sentences': '{first}. {second}',
  'power.catch': '{gift}. The catch: {cost}',
  'power.lasting': '{gift}. For the rest of the Run: {cost}',
  'power.next-round': 'In the next round you play: {rule}',
  'power.next-shop': 'On your next visit: {rule}',
  'power.after-blind': 'After each blind: {effect}',
  'power.after-boss': 'After each boss: {effect}',
  'power.every-play': '{gain} on every play',
  'power.no-interest': 'Your money earns no interest',
  'power.targets': 'Targets are {size}% {more, select, true {higher} other {lower}}',
  'power.boss-targets': 'Bosses’ targets are {size}% {more, select, true {higher} other {lower}}',
  'power.disables-last': 'The rightmost joker does nothing',
  'power.disables-common': 'Common jokers do nothing',
  'power.takes-no-slot': 'Takes up no slot',
  'power.echoes': 'The joker scores twice, but its other effects are not doubled',
  'power.no-hardship': 'No hardship',
  'power.plain-deck': 'The usual 52 cards, and the usual rules',
  'power.piquet-deck': '32 cards, from 7 to ace',
  'power.pinochle-deck': '48 cards: two of each, from 9 to ace',
  'power.pack.joker': 'Take one of {choices} jokers',
  'power.pack.charm': 'Take one of {choices} charms',
  'power.pack.level': 'Level up one of {choices} combinations',
  'power.pack.card': 'Add one of {choices} enhanced cards to your deck',

  'term.jokerSlots':
    '{size} {more, select, true {more} other {fewer}} joker {size, plural, one {slot} other {slots}}',
  'term.charmSlots':
    '{size} {more, select, true {more} other {fewer}} charm {size, plural, one {slot} other {slots}}',
  'term.interest':
    'The limit on interest is <money>${size}</money> {more, select, true {higher} other {lower}}',
  'term.reward': 'Blinds pay <money>${size}</money> {more, select, true {more} other {less}}',
  'term.playPay':
    'Each unused play pays <money>${size}</money> {more, select, true {more} other {less}}',
  'term.discardPay':
    'Each unused discard {more, select, true {pays} other {costs}} <money>${size}</money>',
  'term.skipPay':
    'Skipping a blind also {more, select, true {pays} other {costs}} <money>${size}</money>',
  'term.discardFee':
    'Each discard {more, select, true {costs <money>${size}</money>, or all that you have if that is less} other {pays <money>${size}</money>}}',
  'term.discount':
    'Shop prices are {size}% {more, select, true {lower} other {higher}}, rerolls aside',
  'term.rerollDiscount':
    'Rerolls cost <money>${size}</money> {more, select, true {less} other {more}}',
  'term.shelves':
    'Shops have {size} {more, select, true {more} other {fewer}} {size, plural, one {offer} other {offers}}',
  'term.packChoices': 'Packs hold {size} {more, select, true {more} other {fewer}} to choose from',
  'term.finishChances':
    'Jokers on offer get {size} {more, select, true {more} other {fewer}} chances to come with a finish',
  'term.levelSteps':
    'Whenever you buy a level or take one from a pack, you get {size} {more, select, true {more} other {fewer}}',

  'effect.pays': 'Get <money>${sum}</money>',
  'effect.doubles': 'Double your money, gaining no more than <money>${most}</money>',
  'effect.sell-values': 'Get what your jokers would sell for, and keep them',
  'effect.raises-favourite':
    'Your most played combination gains {steps, plural, one {a level} other {# levels}}',
  'effect.lowers-favourite': 'Your most played combination loses a level, down to level 1',
  'effect.raises-last':
    'The combination you played last this round gains {steps, plural, one {a level} other {# levels}}',
  'effect.raises-all': 'Every combination gains {steps, plural, one {a level} other {# levels}}',
  'effect.joker':
    'Get a random {rarity, select, rare {rare} uncommon {uncommon} other {common}} joker, if you have a free slot',
  'effect.charm': 'Get a random charm, if you have a free slot',
  'effect.finishes-any': 'A random joker of yours without a finish gets a random one',
  'effect.finishes-first': 'Your leftmost joker without a finish becomes {name}. {text}',
  'effect.plays': '{count, plural, one {One more play} other {# more plays}} in this round',
  'effect.discards':
    '{count, plural, one {One more discard} other {# more discards}} in this round',
  'effect.dismisses-boss':
    'Lift the boss’s rule, and undo what it did to your target, plays, discards and hand',
  'effect.burns': 'A random card leaves your deck for good, unless the deck is at its smallest',
  'effect.enhances': 'A random plain card becomes {name} ({text})',

  'change.money': '{more, select, true {You get} other {You pay}} ${size, number}',
  'change.level': '{combination} is now level {level}',
  'change.all-levels': 'Every combination goes up',
  'change.gained': 'You get {name}: {text}',
  'change.finish': '{joker} is now {finish}: {text}',
  'change.plays': '{count, plural, one {# play} other {# plays}} left',
  'change.discards': '{count, plural, one {# discard} other {# discards}} left',
  'change.boss': 'The boss’s rule is lifted',
  'change.nothing': 'Nothing comes of it',

  'feat.ante': 'Reach ante {ante}',
  'feat.combination': 'Play {combination} in a Run',
  'feat.money': 'Hold ${sum} at once',
  'feat.charms': 'Use {count} charms in one Run',
  'feat.score': 'Score {score, number} with one play',
  'feat.skips': 'Skip {count} blinds in one Run',
  'feat.level': 'Raise a combination to level {level}',
  'feat.win': 'Win a Run{stake, plural, =1 {} other { at stake # or higher}}',
} as const;
