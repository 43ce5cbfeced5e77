/** Malatro’s room. The names and texts of its pieces have a catalogue of their own. */
export const game = {
  'malatro.title': 'Malatro',
  'malatro.tagline': 'Score huge poker hands, with jokers on your side.',
  'malatro.credit': 'From a Universidad de Chile course project (CC BY 4.0), after Balatro.',
  'malatro.placeholder': 'Type: KH KS, r',

  'malatro.variant-label': 'Mode',
  'malatro.by-variant': 'By mode',
  'malatro.score-label': 'Points',
  'malatro.mean-score': 'Points, mean',
  'malatro.scores': 'Points at the end',
  'malatro.scores-note': 'Finished games, by your points',
  'variant.classic': 'Classic',
  'variant.run': 'Run',
  'figure.rounds-won': 'Rounds won',
  'figure-note.rounds-won': 'Classic rounds, and every blind beaten in the Runs played',
  'figure.runs-won': 'Runs won',
  'figure-note.runs-won': 'All eight antes beaten',
  'figure.best-play': 'Best play',
  'figure-note.best-play': 'The most that one play scored',
  'figure.furthest-ante': 'Furthest ante',
  'figure-note.furthest-ante': 'Reached in a Run',
  'tally.roundsWon': 'Rounds won',
  'tally.runsWon': 'Runs won',
  'tally.bestPlay': 'Best play',
  'tally.ante': 'Ante',

  'malatro.option.note.classic':
    'One round: choose your jokers, then reach the target in three plays.',
  'malatro.option.note.run':
    'Eight antes of blinds and bosses, with a shop between rounds. About half an hour.',
  'malatro.option.kickers': 'Kickers',
  'malatro.option.kickers-on': 'Every played card adds its chips and sets off jokers.',
  'malatro.option.kickers-off': 'Only the cards of the combination add chips and set off jokers.',

  'malatro.dollars': '${amount, number}',
  'malatro.any-joker': 'Joker',
  'malatro.named-text': '{name}: {text}',
  'malatro.rarity.common': 'common',
  'malatro.rarity.uncommon': 'uncommon',
  'malatro.rarity.rare': 'rare',
  'malatro.enhanced.plain': 'plain',
  'malatro.enhanced.heavy': 'heavy',
  'malatro.enhanced.fiery': 'fiery',
  'malatro.enhanced.crystal': 'crystal',
  'malatro.enhanced.anchored': 'anchored',
  'malatro.enhanced.gilded': 'gilded',
  'malatro.enhanced.wild': 'wild',

  'malatro.card.hidden': 'face-down card',
  'malatro.card.hidden-count': '{count, plural, one {# face-down card} other {# face-down cards}}',
  'malatro.card.in-hand':
    '{card}{enhanced, select, true {, {power}} other {}}{faceDown, select, true {, face down} other {}}{silenced, select, true {, silenced by {cause}} other {}}',
  'malatro.card.counting': '{card}, counts',
  'malatro.card.counts': 'Counts',
  'malatro.card.silenced-by': 'Silenced by {cause}',
  'malatro.card.silenced': 'Silenced',
  'malatro.card.face-down': 'Face down',

  'malatro.deck.button': 'Deck <b>{count}</b> <unseen>cards left</unseen>',
  'malatro.deck.note': 'See what is left in the deck',
  'malatro.deck.title': 'Deck: {left} of {size, plural, one {# card} other {# cards}}',
  'malatro.deck.in-order': 'In the order of drawing',
  'malatro.deck.row': 'From card {first}: {cards}',
  'malatro.deck.suit': '{suit}: {count, plural, =0 {none} other {{cards}}}',
  'malatro.deck.ranks': 'Cards left of each rank',
  'malatro.deck.face-down':
    'The list includes the {count, plural, one {# face-down card} other {# face-down cards}} in your hand.',

  'malatro.row.title': 'Your jokers, {count} of {slots}',
  'malatro.row.joker':
    '{name}, {rarity} joker{disabled, select, true {, switched off by the boss} other {}}: {text}',
  'malatro.row.off': 'Switched off',
  'malatro.row.to-place': 'To place {place}',
  'malatro.row.sell': 'Sell <unseen>{name} for</unseen> {price}',
  'malatro.row.finish': '<b>{name}:</b> {text}',
  'malatro.row.now': 'Now {gains}',
  'malatro.row.fires': 'Fires',
  'malatro.row.adds': 'Adds {gains} to the selected cards',
  'malatro.row.rests': 'Does not fire for the selected cards',

  'malatro.charms.title': 'Your charms, {count} of {slots}',
  'malatro.charms.charm': '{name}, charm: {text}',
  'malatro.charms.use': 'Use <unseen>{name}</unseen>',
  'malatro.charms.use-it': 'Use',
  'malatro.charms.sell-it': 'Sell for {price}',
  'malatro.charms.obstacle.not-now': '{name} can be used in a round or in the shop.',
  'malatro.charms.obstacle.round-only': '{name} can be used only during a round.',
  'malatro.charms.obstacle.small-deck': 'Your deck is too small for {name}.',
  'malatro.charms.obstacle.no-room': '{name} needs a free slot for what it brings.',
  'malatro.charms.obstacle.no-effect': '{name} would do nothing just now.',

  'malatro.blinds.title': 'Choose a blind',
  'malatro.blinds.ante': 'Ante {ante}{endless, select, true {, Endless} other { of {antes}}}',
  'malatro.blinds.play': 'Play this blind',
  'malatro.blinds.skip': 'Skip <unseen>the blind for {reward}</unseen>',
  'malatro.blinds.if-skipped': 'Or skip it for',
  'malatro.blinds.ahead': 'Coming up',
  'malatro.blinds.beaten': 'Beaten',
  'malatro.blinds.skipped': 'Skipped',

  'malatro.cash.title': 'Cash out',
  'malatro.cash.heading': 'Blind beaten!',
  'malatro.cash.scored': 'You scored <b>{total}</b>',
  'malatro.cash.collect': 'Cash out {total}',

  'malatro.pack.title': 'Open pack',
  'malatro.pack.note': 'Keep one of these.',
  'malatro.pack.no-room': 'Sell something above to make room.',
  'malatro.pack.take': 'Take',
  'malatro.pack.pass': 'Take nothing',

  'malatro.terms.title': 'This Run',
  'malatro.terms.in-force': 'In force',
  'malatro.terms.skip':
    '{isTaken, select, true {Skipped for} other {A skip brings}} {reward}: {text}',
  'malatro.terms.more': 'and {count} more',
  'malatro.news.title': 'What just happened',

  'malatro.choice.title': 'Choose jokers',
  'malatro.choice.heading': 'Choose up to {count, plural, one {# joker} other {# jokers}}',
  'malatro.choice.note': 'Stronger jokers raise the target.',
  'malatro.choice.taken': 'Taken',

  'malatro.round.sort': 'Sort the hand',
  'malatro.round.by.rank': 'By rank',
  'malatro.round.by.suit': 'By suit',
  'malatro.round.play': 'Play hand',
  'malatro.round.discard': 'Discard',
  'malatro.round.select-hinted': 'Select hinted',
  'malatro.round.clear': 'Clear',
  'malatro.round.drag': 'Drag to discard',
  'malatro.round.combinations': 'Combinations',
  'malatro.round.level': 'Level {level}',
  'malatro.round.times-played': 'played {count, plural, one {once} =2 {twice} other {# times}}',
  'malatro.round.played': 'Played: {cards}',
  'malatro.round.cheer': '{combination}!',

  'malatro.preview.scores':
    '<aside>scores{uncertain, select, true { at least} other {}}</aside> <b>{score}</b>',
  'malatro.preview.wins': 'Wins',
  'malatro.preview.short': 'Leaves {left} to go',
  'malatro.preview.secret': 'A face-down card keeps the score a secret',
  'malatro.preview.none': 'Select cards to see what they score',
  'malatro.preview.aloud':
    '{combination}, scoring {uncertain, select, true {at least } other {}}{score, number}.',
  'malatro.preview.aloud-hidden': 'A face-down card hides the combination.',

  'malatro.side.title': 'Scoreboard',
  'malatro.side.classic': 'Classic round',
  'malatro.side.next': 'Next: {blind}',
  'malatro.side.target': 'Target',
  'malatro.side.reward': 'Pays {reward}',
  'malatro.side.boss-ahead': 'Boss ahead: {boss}',
  'malatro.side.kickers-on': 'Every played card counts',
  'malatro.side.kickers-off': 'Only the combination’s cards count',
  'malatro.side.won-with': 'Won with {total, number}',
  'malatro.side.payout': 'Payout',
  'malatro.side.counter.plays': 'Plays',
  'malatro.side.counter.discards': 'Discards',
  'malatro.side.counter.purse': 'Money',
  'malatro.side.counter.ante': 'Ante',
  'malatro.side.no-cards': 'No cards selected',
  'malatro.side.chips': 'Chips',
  'malatro.side.mult': 'Mult',
  'malatro.payout.plays': 'Unused plays',
  'malatro.payout.discards': 'Unused discards',
  'malatro.payout.interest': 'Interest',

  'malatro.shop.title': 'Shop',
  'malatro.shop.buy': 'Buy',
  'malatro.shop.buy-for': 'Buy for {price}',
  'malatro.shop.reroll': 'Reroll {price}',
  'malatro.shop.sold': 'Sold',
  'malatro.shop.obstacle.money': 'Too dear',
  'malatro.shop.obstacle.slots': 'No room',
  'malatro.shop.obstacle.charm-slots': 'No room',
  'malatro.shop.kind.charm': 'charm',
  'malatro.shop.kind.change': 'cards',
  'malatro.shop.kind.card': 'card',
  'malatro.shop.kind.level': 'level',
  'malatro.shop.kind.pack': 'pack',
  'malatro.shop.kind.permit': 'permit',
  'malatro.shop.laid-out': 'Laid out for charms: {cards}',
  'malatro.shop.for-charms': 'For charms',
  'malatro.shop.level': '{text}, making {to}',
  'malatro.shop.choose-from': 'Cards to choose from',
  'malatro.shop.deck-gets': 'Your deck gets',
  'malatro.shop.deck-loses': 'These leave your deck for good.',

  'malatro.summary.in-shop': 'The Run ended between rounds.',
  'malatro.summary.round': '<b>{total}</b> against a target of {target}',
  'malatro.summary.blind': '<b>{total}</b> against {blind}’s target of {target}',
  'malatro.summary.points': 'Points in all',
  'malatro.summary.blinds': 'Blinds beaten',
  'malatro.next-ante': 'Next ante from {target}',
  'malatro.summary.ante-of': '{ante} of {antes}',
  'malatro.summary.plays': 'Plays left',
  'malatro.summary.discards': 'Discards left',
  'malatro.ending.round-won': 'You win the round!',
  'malatro.ending.round-lost': 'Short of the target',
  'malatro.ending.run-won': 'You win the run!',
  'malatro.ending.run-lost': 'The run ends in ante {ante}',
  'malatro.ending.endless': 'Endless ended at ante {ante}',

  'malatro.status.demo': 'The expert is playing for you…',
  'malatro.status.choose':
    'Choose up to {slots, plural, one {# joker} other {# jokers}}, or begin. The target is {target, number}.',
  'malatro.status.begin': 'The target is {target, number}. Press Enter to begin.',
  'malatro.status.round':
    '{left, number} to go, with {plays, plural, one {# play} other {# plays}} and {discards, plural, one {# discard} other {# discards}} left. Select up to {limit} cards.',
  'malatro.status.shop':
    'You have {money} to spend. Next: {blind}, with a target of {target, number}. Enter leaves the shop.',
  'malatro.status.blind':
    '{blind}: reach {target, number}. Press Enter to play it{canSkip, select, true {, or skip it and its shop for {reward}} other {}}.',
  'malatro.status.payout': 'The blind pays {total}. Press Enter to cash out.',
  'malatro.status.pack': '{pack}: click one of the {count} to take it, or take nothing.',

  'malatro.read.no-hand': 'You hold no cards between rounds.',
  'malatro.read.hand': '{count, plural, one {# card} other {# cards}}: {cards}.',
  'malatro.read.blind':
    '{next, select, true {Next: } other {}}Ante {ante}, {blind}{hasRule, select, true {: {rule}} other {}}.',
  'malatro.read.jokers': 'You have {count, plural, =0 {no jokers} one {# joker} other {# jokers}}.',
  'malatro.read.joker': '{name}: {disabled, select, true {switched off} other {{text}}}.',
  'malatro.read.choice': 'On offer, {name}: {text}.',
  'malatro.read.offer': 'For {price}, {name}: {text}.',
  'malatro.read.change': 'For {price}, {name}: {text}, from {cards}.',
  'malatro.read.skip': 'Skipping it brings {name}: {text}.',
  'malatro.read.boss': 'The boss is {name}: {text}.',
  'malatro.read.charm': 'Charm, {name}: {text}.',
  'malatro.read.term': 'In force, {name}: {text}.',
  'malatro.read.deck': '{count, plural, one {# card} other {# cards}} in the deck.',
  'malatro.read.next-target': 'The next target is {target, number}.',
  'malatro.read.score': 'Score {total, number} of {target, number}.',
  'malatro.read.left':
    '{plays, plural, one {# play} other {# plays}} and {discards, plural, one {# discard} other {# discards}} left.',
  'malatro.read.run': 'You have {money}. {ante}.',

  'malatro.step.chips': '+{amount, number} chips',
  'malatro.step.mult': '+{amount} mult',
  'malatro.step.times': '×{amount} mult',
  'malatro.step.again': 'again',
  'malatro.step.silenced': 'silenced',
  'malatro.step.silenced-by': 'silenced by {cause}',
  'malatro.step.missed': 'no luck',
  'malatro.step.nothing': 'nothing yet',
  'malatro.step.base': 'Base {product}',
  'malatro.step.held': '{card} in hand: {gain}',

  'malatro.event.joker-added': 'You take {joker}',
  'malatro.event.joker-removed': 'You put back {joker}',
  'malatro.event.joker-moved': '{joker} moves to place {place}',
  'malatro.event.joker-changed': '{joker} changes\n{text}',
  'malatro.event.joker-spent': '{joker} is used up',
  'malatro.event.round': 'The round begins: reach {target, number}',
  'malatro.event.blind': 'Ante {ante}, {blind}: reach {target, number}',
  'malatro.event.drew': 'You draw {cards}',
  'malatro.event.discarded': 'You discard {cards}',
  'malatro.event.scored':
    '{combination}{level, plural, =1 {} other { level #}} scores {score, number}',
  'malatro.event.not-counted': 'Not counted: {cards}',
  'malatro.event.product': '{product} = {score, number}',
  'malatro.event.product-rounded': '{product} = {score, number}, rounded down',
  'malatro.event.product-capped':
    '{product} is more than a play can score, so it scores {score, number}',
  'malatro.event.total': 'Total {total, number} of {target, number}',
  'malatro.event.blind-beaten': '{blind} is beaten, and pays {total}',
  'malatro.event.last-beaten': '{blind} is beaten',
  'malatro.event.bought': 'You buy {item} for {price}',
  'malatro.event.used-on': 'Used on {cards}',
  'malatro.event.sold': 'You sell {joker} for {price}',
  'malatro.event.rerolled': 'You reroll the shop for {price}',
  'malatro.event.skipped': '{blind} is skipped for {reward}',
  'malatro.event.collected': 'You cash out {total}',
  'malatro.event.opened': 'You open a {pack}',
  'malatro.event.picked': 'You take {item}',
  'malatro.event.passed': 'You take nothing from the pack',
  'malatro.event.used': 'You use {item}',
  'malatro.event.deck-gains': 'Your deck gets {cards}',
  'malatro.event.deck-loses': 'Your deck loses {cards}',
  'malatro.event.deck-changes': '{removed} {count, plural, one {becomes} other {become}} {added}',
  'malatro.event.endless': 'The win stands, and the Run goes on: Endless',
  'malatro.event.won': 'You win, with {total, number} against a target of {target, number}',
  'malatro.event.lost': 'You lose, {short, number} short of {target, number}',

  'malatro.move.play': 'Play {cards}',
  'malatro.move.discard': 'Discard {cards}',
  'malatro.move.add': 'Take {joker}',
  'malatro.move.remove': 'Put back {joker}',
  'malatro.move.sell': 'Sell {joker}',
  'malatro.move.move': 'Move {joker} to place {place}',
  'malatro.move.buy': 'Buy {item}',
  'malatro.move.buy-for': 'Buy {item} for {cards}',
  'malatro.move.reroll': 'Reroll the shop',
  'malatro.move.leave': 'Leave the shop',
  'malatro.move.begin': 'Begin the round',
  'malatro.move.skip': 'Skip for {reward}',
  'malatro.move.use': 'Use {charm}',
  'malatro.move.use-on': 'Use {charm} on {cards}',
  'malatro.move.endless': 'Go on to Endless',

  'malatro.refusal.too-many-cards':
    'Your hand is full: it holds {limit, plural, one {# card} other {# cards}}.',
  'malatro.refusal.too-many-jokers':
    'You have room for only {limit, plural, one {# joker} other {# jokers}}. Give one up first.',
  'malatro.refusal.invalid-card-index':
    'Name places in your hand, counted from 0 as drawn, once each and in rising order.',
  'malatro.refusal.invalid-joker-index':
    'You have no such joker, or there is no such place for it.',
  'malatro.refusal.too-many-plays': 'You have no plays left.',
  'malatro.refusal.too-many-discards': 'You have no discards left.',
  'malatro.refusal.invalid-play-size':
    '{size, plural, =0 {Select 1 to {limit} cards first.} other {You can play or discard at most {limit} cards, not #.}}',
  'malatro.refusal.game-over': 'The game is over.',
  'malatro.refusal.unknown-move.jokers':
    'That is not a joker. Try “greedy”, “remove greedy” or “begin”.',
  'malatro.refusal.unknown-move.round':
    'That is not a move. Try “KH KS” to select, “play KH KS” or “discard 2C 7D”.',
  'malatro.refusal.unknown-move.shop':
    'That is not a move. Try “buy” or “sell” and a name, “reroll” or “next”.',
  'malatro.refusal.unknown-move.blind':
    'That is not a move. Press Enter to play the blind, or type “skip”.',
  'malatro.refusal.unknown-move.payout': 'That is not a move. Press Enter to cash out.',
  'malatro.refusal.unknown-move.pack':
    'The pack is open: click what you want, or type “take” and its name. Type “pass” to take nothing.',
  'malatro.refusal.wrong-phase.blind':
    'That cannot be done before the blind. Play it or skip it first.',
  'malatro.refusal.wrong-phase.payout': 'Cash out first: press Enter.',
  'malatro.refusal.wrong-phase.pack': 'The pack is open: take one thing from it first, or nothing.',
  'malatro.refusal.wrong-phase.jokers':
    'The round has not begun. Choose your jokers, then press Enter.',
  'malatro.refusal.wrong-phase.round':
    'That cannot be done during this round. Play or discard some cards.',
  'malatro.refusal.wrong-phase.shop':
    'That cannot be done in the shop. Buy, sell, reroll or go on to the next blind.',
  'malatro.refusal.unknown-joker': 'There is no such joker to choose.',
  'malatro.refusal.duplicate-joker': 'You already have {joker}.',
  'malatro.refusal.not-in-hand': 'There is no {card} face up in your hand.',
  'malatro.refusal.not-in-hand-as': 'There is no {kind} {card} face up in your hand.',
  'malatro.refusal.like-cards': 'There is more than one {card}. Type {names}.',
  'malatro.refusal.name-to-type': '“{card} {kind}”',
  'malatro.refusal.two-readings':
    'Type “{name}” to select the {card}, or “discard {place}” to discard the card in place {place} as drawn.',
  'malatro.refusal.invalid-offer': 'That is not for sale: it is sold, or not in this shop.',
  'malatro.refusal.not-enough-money': 'That costs {price}, and you have {money}.',
  'malatro.refusal.invalid-pick':
    '{picks, plural, =0 {That offer is bought without choosing cards.} =1 {Choose one of the cards that come with that offer.} other {Choose 1 to # of the cards that come with that offer.}}',
  'malatro.refusal.too-many-charms':
    '{limit, plural, =0 {You have no slot for a charm.} one {You have room for only # charm. Use it or sell it first.} other {You have room for only # charms. Use or sell one first.}}',
  'malatro.refusal.invalid-charm': 'You have no such charm.',
  'malatro.refusal.invalid-charm-cards':
    '{picks, plural, =0 {{name} is used without choosing cards.} =1 {Choose one face-up card for {name}.} other {Choose 1 to # face-up cards for {name}.}}',
  'malatro.refusal.invalid-choice': 'That is not in this pack.',
  'malatro.refusal.unskippable': 'A boss cannot be skipped.',

  'malatro.tip.jokers':
    'Jokers add chips or multiplier to every play that suits them. The stronger your pair, the higher the target.',
  'malatro.tip.boss':
    'A boss changes one rule for the round. Read it under its name before you play.',
  'malatro.tip.select':
    'Click up to five cards to make a poker combination. It scores its chips times its multiplier. Enter plays the cards, and Delete discards them for new ones.',
  'malatro.tip.discard':
    'A discard costs no play. Use them to draw toward a flush or a straight; click the deck to see what is left in it.',
  'malatro.tip.shop':
    'Targets climb fast, so buy jokers early, and level up the combination you play most. Money that you keep earns interest.',
  'malatro.tip.order':
    'Jokers score from left to right, so those that multiply belong last. Drag one to move it, or press Shift with Left or Right.',
  'malatro.tip.blind':
    'Each ante has two blinds and a boss. Skip a blind and you get the reward under it at once, but miss its pay and its shop.',
  'malatro.tip.payout':
    'Plays that you did not need are paid for, and money that you keep earns interest.',
  'malatro.tip.pack':
    'You keep one thing from a pack, and the rest is gone. If your slots are full, you can sell something first.',
  'malatro.tip.charm':
    'A charm waits beside your jokers, and works once. If it changes cards, select them in a round and press Use, or choose from the cards laid out in the shop.',
  'malatro.tip.permit':
    'A permit takes no slot and lasts for the whole Run. Each ante has one on sale. This Run lists all that is in force.',
  'malatro.tip.finish':
    'A joker with a seal in its corner has a finish: a rare extra on top of what it does.',
  'malatro.tip.firing':
    'Select cards, and the jokers that would fire light up with what they add. Point at a joker, or tap it, to read it.',
  'malatro.tip.endless':
    'Your win is in the record. From here the targets climb ever faster: see how far you get.',

  'hint.score.malatro': 'Round total',
  'hint.score-means.malatro': 'The total that you can expect by the end of this round.',
  'daily.expert.malatro':
    '{won, select, true {Expert won} other {Expert lost}} with {score, plural, one {# point} other {# points}}',
  'daily.expert-long.malatro':
    '{won, select, true {Expert won with {score, plural, one {# point} other {# points}}} other {Expert lost after {progress, plural, one {# round} other {# rounds}} won}}',
  'malatro.refusal.named-too-often':
    'You named the {card} too often: {count, plural, one {there is only one} other {there are only #}} to choose.',
} as const;
