export const game = {
  'malatro.title': 'Malatro',
  'malatro.tagline': 'Hol mit Pokerblättern und Jokern Riesenpunkte.',
  'malatro.credit': 'Aus einem Kursprojekt der Universidad de Chile (CC BY 4.0), nach Balatro.',
  'malatro.placeholder': 'Zug: Herz K Pik K, r',

  'malatro.variant-label': 'Modus',
  'malatro.by-variant': 'Nach Modus',
  'malatro.score-label': 'Punkte',
  'malatro.mean-score': 'Punkte, Schnitt',
  'malatro.scores': 'Punkte am Ende',
  'malatro.scores-note': 'Beendete Partien nach deinen Punkten',
  'variant.classic': 'Klassik',
  'variant.run': 'Run',
  'figure.rounds-won': 'Rundensiege',
  'figure-note.rounds-won': 'Klassik-Runden und jeder geschlagene Blind der gespielten Runs',
  'figure.runs-won': 'Run-Siege',
  'figure-note.runs-won': 'Alle acht Antes geschafft',
  'figure.best-play': 'Bestes Ausspiel',
  'figure-note.best-play': 'Die meisten Punkte mit einem Ausspiel',
  'figure.furthest-ante': 'Höchste Ante',
  'figure-note.furthest-ante': 'In einem Run erreicht',
  'tally.roundsWon': 'Rundensiege',
  'tally.runsWon': 'Run-Siege',
  'tally.bestPlay': 'Bestes Ausspiel',
  'tally.ante': 'Ante',

  'malatro.option.note.classic':
    'Eine Runde: Wähle deine Joker und erreiche das Ziel mit drei Ausspielen.',
  'malatro.option.note.run':
    'Acht Antes mit Blinds und Bossen, dazwischen ein Laden. Etwa eine halbe Stunde.',
  'malatro.option.kickers': 'Kicker',
  'malatro.option.kickers-on': 'Jede gespielte Karte bringt ihre Chips und löst Joker aus.',
  'malatro.option.kickers-off': 'Nur die Karten der Kombination bringen Chips und lösen Joker aus.',

  'malatro.dollars': '{amount, number}\u00a0$',
  'malatro.any-joker': 'Joker',
  'malatro.named-text': '{name}: {text}',
  'malatro.rarity.common': 'häufig',
  'malatro.rarity.uncommon': 'selten',
  'malatro.rarity.rare': 'rar',
  'malatro.enhanced.plain': 'einfach',
  'malatro.enhanced.heavy': 'schwer',
  'malatro.enhanced.fiery': 'feurig',
  'malatro.enhanced.crystal': 'kristallen',
  'malatro.enhanced.anchored': 'verankert',
  'malatro.enhanced.gilded': 'vergoldet',
  'malatro.enhanced.wild': 'wild',

  'malatro.card.hidden': 'verdeckte Karte',
  'malatro.card.hidden-count':
    '{count, plural, one {# verdeckte Karte} other {# verdeckte Karten}}',
  'malatro.card.in-hand':
    '{card}{enhanced, select, true {, {power}} other {}}{faceDown, select, true {, verdeckt} other {}}{silenced, select, true {, entwertet ({cause})} other {}}',
  'malatro.card.counting': '{card}, zählt',
  'malatro.card.counts': 'Zählt',
  'malatro.card.silenced-by': 'Entwertet ({cause})',
  'malatro.card.silenced': 'Entwertet',
  'malatro.card.face-down': 'Verdeckt',

  'malatro.deck.button': 'Deck <b>{count}</b> <unseen>Karten übrig</unseen>',
  'malatro.deck.note': 'Sieh nach, was noch im Deck ist',
  'malatro.deck.title': 'Deck: {left} von {size, plural, one {# Karte} other {# Karten}}',
  'malatro.deck.in-order': 'In Ziehreihenfolge',
  'malatro.deck.row': 'Ab Karte {first}: {cards}',
  'malatro.deck.suit': '{suit}: {count, plural, =0 {keine} other {{cards}}}',
  'malatro.deck.ranks': 'Restkarten je Wert',
  'malatro.deck.face-down':
    'Die Liste enthält auch {count, plural, one {die verdeckte Karte} other {die # verdeckten Karten}} auf deiner Hand.',

  'malatro.row.title': 'Deine Joker, {count} von {slots}',
  'malatro.row.joker':
    '{name}, Joker, {rarity}{disabled, select, true {, vom Boss abgeschaltet} other {}}: {text}',
  'malatro.row.off': 'Abgeschaltet',
  'malatro.row.to-place': 'Auf Platz {place}',
  'malatro.row.sell': 'Verkaufen <unseen>{name} für</unseen> {price}',
  'malatro.row.finish': '<b>{name}:</b> {text}',
  'malatro.row.now': 'Jetzt {gains}',
  'malatro.row.fires': 'Wirkt',
  'malatro.row.adds': 'Bringt bei den gewählten Karten {gains}',
  'malatro.row.rests': 'Wirkt bei den gewählten Karten nicht',

  'malatro.charms.title': 'Deine Talismane, {count} von {slots}',
  'malatro.charms.charm': '{name}, Talisman: {text}',
  'malatro.charms.use': 'Nutzen <unseen>{name}</unseen>',
  'malatro.charms.use-it': 'Nutzen',
  'malatro.charms.sell-it': 'Für {price} verkaufen',
  'malatro.charms.obstacle.not-now': '{name} lässt sich in einer Runde oder im Laden nutzen.',
  'malatro.charms.obstacle.round-only': '{name} lässt sich nur während einer Runde nutzen.',
  'malatro.charms.obstacle.small-deck': '{name}: Dafür ist dein Deck zu klein.',
  'malatro.charms.obstacle.no-room': '{name}: Für den Ertrag brauchst du einen freien Platz.',
  'malatro.charms.obstacle.no-effect': '{name} würde gerade nichts bewirken.',

  'malatro.blinds.title': 'Wähle einen Blind',
  'malatro.blinds.ante': 'Ante {ante}{endless, select, true {, Endlos} other { von {antes}}}',
  'malatro.blinds.play': 'Blind spielen',
  'malatro.blinds.skip': 'Auslassen <unseen>für {reward}</unseen>',
  'malatro.blinds.if-skipped': 'Oder auslassen für',
  'malatro.blinds.ahead': 'Kommt noch',
  'malatro.blinds.beaten': 'Geschlagen',
  'malatro.blinds.skipped': 'Ausgelassen',

  'malatro.cash.title': 'Kassieren',
  'malatro.cash.heading': 'Blind geschlagen!',
  'malatro.cash.scored': 'Deine Punkte: <b>{total}</b>',
  'malatro.cash.collect': '{total} kassieren',

  'malatro.pack.title': 'Offenes Paket',
  'malatro.pack.note': 'Behalte eins davon.',
  'malatro.pack.no-room': 'Verkaufe oben etwas, um Platz zu schaffen.',
  'malatro.pack.take': 'Nehmen',
  'malatro.pack.pass': 'Nichts nehmen',

  'malatro.terms.title': 'Dieser Run',
  'malatro.terms.in-force': 'In Kraft',
  'malatro.terms.skip':
    '{isTaken, select, true {Ausgelassen für} other {Auslassen bringt}} „{reward}“: {text}',
  'malatro.terms.more': 'und {count} mehr',
  'malatro.news.title': 'Was gerade geschah',

  'malatro.choice.title': 'Joker wählen',
  'malatro.choice.heading': 'Wähle bis zu {count, number} Joker',
  'malatro.choice.note': 'Stärkere Joker erhöhen das Ziel.',
  'malatro.choice.taken': 'Gewählt',

  'malatro.round.sort': 'Hand sortieren',
  'malatro.round.by.rank': 'Nach Wert',
  'malatro.round.by.suit': 'Nach Farbe',
  'malatro.round.play': 'Ausspielen',
  'malatro.round.discard': 'Abwerfen',
  'malatro.round.select-hinted': 'Wie Hinweis',
  'malatro.round.clear': 'Abwählen',
  'malatro.round.drag': 'Zum Abwerfen ziehen',
  'malatro.round.combinations': 'Kombinationen',
  'malatro.round.level': 'Stufe {level}',
  'malatro.round.times-played': '{count, plural, one {einmal} =2 {zweimal} other {#-mal}} gespielt',
  'malatro.round.played': 'Gespielt: {cards}',
  'malatro.round.cheer': '{combination}!',

  'malatro.preview.scores':
    '<aside>bringt{uncertain, select, true { mindestens} other {}}</aside> <b>{score}</b>',
  'malatro.preview.wins': 'Gewinnt',
  'malatro.preview.short': 'Dann fehlen {left}',
  'malatro.preview.secret': 'Eine verdeckte Karte hält die Punkte geheim',
  'malatro.preview.none': 'Wähle Karten, um ihre Punkte zu sehen',
  'malatro.preview.aloud':
    '{combination}, bringt {uncertain, select, true {mindestens } other {}}{score, number}.',
  'malatro.preview.aloud-hidden': 'Eine verdeckte Karte verbirgt die Kombination.',

  'malatro.side.title': 'Punktetafel',
  'malatro.side.classic': 'Klassik-Runde',
  'malatro.side.next': 'Es folgt: {blind}',
  'malatro.side.target': 'Ziel',
  'malatro.side.reward': 'Lohn: {reward}',
  'malatro.side.boss-ahead': 'Nächster Boss: {boss}',
  'malatro.side.kickers-on': 'Jede gespielte Karte zählt',
  'malatro.side.kickers-off': 'Nur die Kombination zählt',
  'malatro.side.won-with': 'Gewonnen mit {total, number}',
  'malatro.side.payout': 'Auszahlung',
  'malatro.side.counter.plays': 'Ausspiele',
  'malatro.side.counter.discards': 'Abwürfe',
  'malatro.side.counter.purse': 'Geld',
  'malatro.side.counter.ante': 'Ante',
  'malatro.side.no-cards': 'Keine Karten gewählt',
  'malatro.side.chips': 'Chips',
  'malatro.side.mult': 'Mult',
  'malatro.payout.plays': 'Übrige Ausspiele',
  'malatro.payout.discards': 'Übrige Abwürfe',
  'malatro.payout.interest': 'Zinsen',

  'malatro.shop.title': 'Laden',
  'malatro.shop.buy': 'Kaufen',
  'malatro.shop.buy-for': 'Für {price} kaufen',
  'malatro.shop.reroll': 'Neue Ware {price}',
  'malatro.shop.sold': 'Verkauft',
  'malatro.shop.obstacle.money': 'Zu teuer',
  'malatro.shop.obstacle.slots': 'Kein Platz',
  'malatro.shop.obstacle.charm-slots': 'Kein Platz',
  'malatro.shop.kind.charm': 'Talisman',
  'malatro.shop.kind.change': 'Karten',
  'malatro.shop.kind.card': 'Karte',
  'malatro.shop.kind.level': 'Stufe',
  'malatro.shop.kind.pack': 'Paket',
  'malatro.shop.kind.permit': 'Lizenz',
  'malatro.shop.laid-out': 'Für Talismane ausgelegt: {cards}',
  'malatro.shop.for-charms': 'Für Talismane',
  'malatro.shop.level': '{text}, macht {to}',
  'malatro.shop.choose-from': 'Karten zur Auswahl',
  'malatro.shop.deck-gets': 'Dein Deck erhält',
  'malatro.shop.deck-loses': 'Diese verlassen dein Deck für immer.',

  'malatro.summary.in-shop': 'Der Run endete zwischen zwei Runden.',
  'malatro.summary.round': '<b>{total}</b> bei einem Ziel von {target}',
  'malatro.summary.blind': '{blind}: <b>{total}</b> bei einem Ziel von {target}',
  'malatro.summary.points': 'Punkte gesamt',
  'malatro.summary.blinds': 'Blinds geschlagen',
  'malatro.next-ante': 'Nächste Ante ab {target}',
  'malatro.summary.ante-of': '{ante} von {antes}',
  'malatro.summary.plays': 'Ausspiele übrig',
  'malatro.summary.discards': 'Abwürfe übrig',
  'malatro.ending.round-won': 'Du gewinnst die Runde!',
  'malatro.ending.round-lost': 'Ziel verfehlt',
  'malatro.ending.run-won': 'Du gewinnst den Run!',
  'malatro.ending.run-lost': 'Der Run endet in Ante {ante}',
  'malatro.ending.endless': 'Endlos endete in Ante {ante}',

  'malatro.status.demo': 'Der Experte spielt für dich\u00a0…',
  'malatro.status.choose':
    'Wähle bis zu {slots, number} Joker oder beginne. Das Ziel ist {target, number}.',
  'malatro.status.begin': 'Das Ziel ist {target, number}. Beginne mit Enter.',
  'malatro.status.round':
    'Noch {left, number}, mit {plays, plural, one {# Ausspiel} other {# Ausspielen}} und {discards, plural, one {# Abwurf} other {# Abwürfen}}. Wähle bis zu {limit} Karten.',
  'malatro.status.shop':
    'Du kannst {money} ausgeben. Es folgt: {blind}, Ziel {target, number}. Enter verlässt den Laden.',
  'malatro.status.blind':
    '{blind}: Erreiche {target, number}. Spiele mit Enter{canSkip, select, true { oder lass Blind und Laden aus für „{reward}“} other {}}.',
  'malatro.status.payout': 'Der Blind bringt {total}. Kassiere mit Enter.',
  'malatro.status.pack': '{pack}: Klicke auf eins der {count} Angebote oder nimm nichts.',

  'malatro.read.no-hand': 'Zwischen den Runden hast du keine Karten.',
  'malatro.read.hand': '{count, plural, one {# Karte} other {# Karten}}: {cards}.',
  'malatro.read.blind':
    '{next, select, true {Es folgt: } other {}}Ante {ante}, {blind}{hasRule, select, true {: {rule}} other {}}.',
  'malatro.read.jokers':
    'Du hast {count, plural, =0 {keine Joker} one {einen Joker} other {# Joker}}.',
  'malatro.read.joker': '{name}: {disabled, select, true {abgeschaltet} other {{text}}}.',
  'malatro.read.choice': 'Zur Wahl, {name}: {text}.',
  'malatro.read.offer': 'Für {price}, {name}: {text}.',
  'malatro.read.change': 'Für {price}, {name}: {text}. Zur Auswahl: {cards}.',
  'malatro.read.skip': 'Auslassen bringt „{name}“: {text}.',
  'malatro.read.boss': 'Der Boss ist „{name}“: {text}.',
  'malatro.read.charm': 'Talisman, {name}: {text}.',
  'malatro.read.term': 'In Kraft, {name}: {text}.',
  'malatro.read.deck': '{count, plural, one {# Karte} other {# Karten}} im Deck.',
  'malatro.read.next-target': 'Das nächste Ziel ist {target, number}.',
  'malatro.read.score': '{total, number} von {target, number} Punkten.',
  'malatro.read.left':
    'Noch {plays, plural, one {# Ausspiel} other {# Ausspiele}} und {discards, plural, one {# Abwurf} other {# Abwürfe}}.',
  'malatro.read.run': 'Du hast {money}. {ante}.',

  'malatro.step.chips': '+{amount, number} Chips',
  'malatro.step.mult': '+{amount} Mult',
  'malatro.step.times': '×{amount} Mult',
  'malatro.step.again': 'noch mal',
  'malatro.step.silenced': 'entwertet',
  'malatro.step.silenced-by': 'entwertet ({cause})',
  'malatro.step.missed': 'Pech',
  'malatro.step.nothing': 'noch nichts',
  'malatro.step.base': 'Basis {product}',
  'malatro.step.held': '{card} auf der Hand: {gain}',

  'malatro.event.joker-added': 'Du nimmst „{joker}“',
  'malatro.event.joker-removed': 'Du legst „{joker}“ zurück',
  'malatro.event.joker-moved': '{joker} rückt auf Platz {place}',
  'malatro.event.joker-changed': '{joker} ändert sich\n{text}',
  'malatro.event.joker-spent': '{joker} ist verbraucht',
  'malatro.event.round': 'Die Runde beginnt: Erreiche {target, number}',
  'malatro.event.blind': 'Ante {ante}, {blind}: Erreiche {target, number}',
  'malatro.event.drew': 'Du ziehst {cards}',
  'malatro.event.discarded': 'Du wirfst {cards} ab',
  'malatro.event.scored':
    '{combination}{level, plural, =1 {} other { (Stufe #)}} bringt {score, number}',
  'malatro.event.not-counted': 'Nicht gezählt: {cards}',
  'malatro.event.product': '{product} = {score, number}',
  'malatro.event.product-rounded': '{product} = {score, number}, abgerundet',
  'malatro.event.product-capped':
    '{product} ist mehr, als ein Ausspiel bringen kann, daher zählt es {score, number}',
  'malatro.event.total': 'Stand: {total, number} von {target, number}',
  'malatro.event.blind-beaten': '{blind} ist geschlagen und bringt {total}',
  'malatro.event.last-beaten': '{blind} ist geschlagen',
  'malatro.event.bought': 'Du kaufst „{item}“ für {price}',
  'malatro.event.used-on': 'Angewendet auf {cards}',
  'malatro.event.sold': 'Du verkaufst „{joker}“ für {price}',
  'malatro.event.rerolled': 'Du lässt für {price} neue Ware kommen',
  'malatro.event.skipped': '{blind} ausgelassen für „{reward}“',
  'malatro.event.collected': 'Du kassierst {total}',
  'malatro.event.opened': 'Du öffnest ein {pack}',
  'malatro.event.picked': 'Du nimmst „{item}“',
  'malatro.event.passed': 'Du nimmst nichts aus dem Paket',
  'malatro.event.used': 'Du nutzt „{item}“',
  'malatro.event.deck-gains': 'Dein Deck erhält {cards}',
  'malatro.event.deck-loses': 'Dein Deck verliert {cards}',
  'malatro.event.deck-changes': '{removed} {count, plural, one {wird} other {werden}} zu {added}',
  'malatro.event.endless': 'Der Sieg bleibt, und der Run geht weiter: Endlos',
  'malatro.event.won': 'Du gewinnst mit {total, number} bei einem Ziel von {target, number}',
  'malatro.event.lost': 'Du verlierst und verfehlst {target, number} um {short, number}',

  'malatro.move.play': '{cards} spielen',
  'malatro.move.discard': '{cards} abwerfen',
  'malatro.move.add': '{joker} nehmen',
  'malatro.move.remove': '{joker} zurücklegen',
  'malatro.move.sell': '{joker} verkaufen',
  'malatro.move.move': '{joker} auf Platz {place} schieben',
  'malatro.move.buy': '{item} kaufen',
  'malatro.move.buy-for': '{item} für {cards} kaufen',
  'malatro.move.reroll': 'Neue Ware holen',
  'malatro.move.leave': 'Laden verlassen',
  'malatro.move.begin': 'Runde beginnen',
  'malatro.move.skip': 'Auslassen für „{reward}“',
  'malatro.move.use': '{charm} nutzen',
  'malatro.move.use-on': '{charm} auf {cards} anwenden',
  'malatro.move.endless': 'Endlos weiterspielen',

  'malatro.refusal.too-many-cards':
    'Deine Hand ist voll: Sie fasst {limit, plural, one {# Karte} other {# Karten}}.',
  'malatro.refusal.too-many-jokers':
    'Du hast nur Platz für {limit, number} Joker. Gib erst einen ab.',
  'malatro.refusal.invalid-card-index':
    'Nenne Plätze auf deiner Hand, ab 0 in Ziehreihenfolge gezählt, jeden einmal und aufsteigend.',
  'malatro.refusal.invalid-joker-index':
    'Diesen Joker hast du nicht, oder den Platz dafür gibt es nicht.',
  'malatro.refusal.too-many-plays': 'Du hast kein Ausspiel mehr.',
  'malatro.refusal.too-many-discards': 'Du hast keinen Abwurf mehr.',
  'malatro.refusal.invalid-play-size':
    '{size, plural, =0 {Wähle erst 1 bis {limit} Karten.} other {Du kannst höchstens {limit} Karten spielen oder abwerfen, nicht #.}}',
  'malatro.refusal.game-over': 'Die Partie ist vorbei.',
  'malatro.refusal.unknown-move.jokers':
    'Das ist kein Joker. Versuch „gierhals“, „entferne gierhals“ oder „beginnen“.',
  'malatro.refusal.unknown-move.round':
    'Das ist kein Zug. Versuch „Herz K Pik K“ zum Auswählen, „spiele Herz K Pik K“ oder „Karo 7 abwerfen“.',
  'malatro.refusal.unknown-move.shop':
    'Das ist kein Zug. Versuch „kaufe“ oder „verkaufe“ mit einem Namen, „neue Ware“ oder „weiter“.',
  'malatro.refusal.unknown-move.blind':
    'Das ist kein Zug. Spiele den Blind mit Enter oder tippe „auslassen“.',
  'malatro.refusal.unknown-move.payout': 'Das ist kein Zug. Kassiere mit Enter.',
  'malatro.refusal.unknown-move.pack':
    'Das Paket ist offen: Klicke an, was du willst, oder tippe „nimm“ und den Namen. Mit „passen“ nimmst du nichts.',
  'malatro.refusal.wrong-phase.blind':
    'Das geht vor dem Blind nicht. Spiele ihn erst oder lass ihn aus.',
  'malatro.refusal.wrong-phase.payout': 'Kassiere erst: Drücke Enter.',
  'malatro.refusal.wrong-phase.pack':
    'Das Paket ist offen: Nimm erst eine Sache daraus oder nichts.',
  'malatro.refusal.wrong-phase.jokers':
    'Die Runde hat noch nicht begonnen. Wähle deine Joker und drücke dann Enter.',
  'malatro.refusal.wrong-phase.round':
    'Das geht in dieser Runde nicht. Spiele Karten aus oder wirf welche ab.',
  'malatro.refusal.wrong-phase.shop':
    'Das geht im Laden nicht. Kaufe, verkaufe, hol neue Ware oder geh zum nächsten Blind.',
  'malatro.refusal.unknown-joker': 'Dieser Joker steht nicht zur Wahl.',
  'malatro.refusal.duplicate-joker': 'Den Joker „{joker}“ hast du schon.',
  'malatro.refusal.not-in-hand': '{card} ist nicht offen auf deiner Hand.',
  'malatro.refusal.not-in-hand-as': '{card} ({kind}) ist nicht offen auf deiner Hand.',
  'malatro.refusal.like-cards': '{card} gibt es mehrmals. Tippe {names}.',
  'malatro.refusal.name-to-type': '„{card} {kind}“',
  'malatro.refusal.two-readings':
    'Tippe „{name}“, um {card} auszuwählen, oder „{place} abwerfen“ für die Karte auf Platz {place} der Ziehreihenfolge.',
  'malatro.refusal.invalid-offer':
    'Das ist nicht zu haben: Es ist verkauft oder nicht in diesem Laden.',
  'malatro.refusal.not-enough-money': 'Das kostet {price}, und du hast {money}.',
  'malatro.refusal.invalid-pick':
    '{picks, plural, =0 {Dieses Angebot kaufst du, ohne Karten zu wählen.} =1 {Wähle eine der Karten, die zu diesem Angebot gehören.} other {Wähle 1 bis # der Karten, die zu diesem Angebot gehören.}}',
  'malatro.refusal.too-many-charms':
    '{limit, plural, =0 {Du hast keinen Platz für einen Talisman.} one {Du hast nur Platz für # Talisman. Nutze oder verkaufe ihn erst.} other {Du hast nur Platz für # Talismane. Nutze oder verkaufe erst einen.}}',
  'malatro.refusal.invalid-charm': 'Diesen Talisman hast du nicht.',
  'malatro.refusal.invalid-charm-cards':
    '{picks, plural, =0 {„{name}“ nutzt du, ohne Karten zu wählen.} =1 {Wähle eine offene Karte für „{name}“.} other {Wähle 1 bis # offene Karten für „{name}“.}}',
  'malatro.refusal.invalid-choice': 'Das ist nicht in diesem Paket.',
  'malatro.refusal.unskippable': 'Einen Boss kannst du nicht auslassen.',

  'malatro.tip.jokers':
    'Joker bringen Chips oder Mult (Multiplikator) bei jedem Ausspiel, das zu ihnen passt. Je stärker deine beiden, desto höher das Ziel.',
  'malatro.tip.boss':
    'Ein Boss ändert für die Runde eine Regel. Lies sie unter seinem Namen, bevor du spielst.',
  'malatro.tip.select':
    'Klicke bis zu fünf Karten für eine Pokerkombination an. Sie bringt Chips mal Mult (Multiplikator). Enter spielt die Karten aus, Entf wirft sie ab und bringt neue.',
  'malatro.tip.discard':
    'Ein Abwurf kostet kein Ausspiel. Zieh damit auf einen Flush oder eine Straße; ein Klick aufs Deck zeigt, was noch darin ist.',
  'malatro.tip.shop':
    'Die Ziele steigen schnell. Kaufe also früh Joker und stufe deine meistgespielte Kombination hoch. Gespartes Geld bringt Zinsen.',
  'malatro.tip.order':
    'Joker wirken von links nach rechts, also gehören die multiplizierenden nach hinten. Zieh einen an seinen Platz oder drücke Umschalt mit Links oder Rechts.',
  'malatro.tip.blind':
    'Jede Ante hat zwei Blinds und einen Boss. Lässt du einen Blind aus, bekommst du sofort die Prämie darunter, aber weder seinen Lohn noch seinen Laden.',
  'malatro.tip.payout': 'Übrige Ausspiele werden bezahlt, und gespartes Geld bringt Zinsen.',
  'malatro.tip.pack':
    'Aus einem Paket behältst du eine Sache, der Rest ist weg. Sind deine Plätze voll, kannst du vorher etwas verkaufen.',
  'malatro.tip.charm':
    'Ein Talisman wartet neben deinen Jokern und wirkt einmal. Verändert er Karten, wähle sie in einer Runde aus und drücke „Nutzen“, oder wähle aus den Karten, die im Laden ausliegen.',
  'malatro.tip.permit':
    'Eine Lizenz braucht keinen Platz und gilt den ganzen Run. In jeder Ante gibt es eine zu kaufen. „Dieser Run“ zeigt alles, was in Kraft ist.',
  'malatro.tip.finish':
    'Ein Siegel in der Ecke eines Jokers ist ein seltenes Extra, zusätzlich zu seiner Wirkung.',
  'malatro.tip.firing':
    'Wähle Karten, und die Joker, die wirken würden, leuchten mit ihrem Beitrag auf. Zeige oder tippe auf einen Joker, um ihn zu lesen.',
  'malatro.tip.endless':
    'Dein Sieg steht in der Chronik. Ab hier steigen die Ziele immer schneller: Sieh, wie weit du kommst.',

  'hint.score.malatro': 'Endstand',
  'hint.score-means.malatro': 'Die Punkte, die du am Ende dieser Runde erwarten kannst.',
  'daily.expert.malatro':
    'Der Experte {won, select, true {gewann} other {verlor}} mit {score, plural, one {# Punkt} other {# Punkten}}',
  'daily.expert-long.malatro':
    '{won, select, true {Der Experte gewann mit {score, plural, one {# Punkt} other {# Punkten}}} other {Der Experte verlor nach {progress, plural, one {# gewonnenen Runde} other {# gewonnenen Runden}}}}',
  'malatro.refusal.named-too-often':
    'Du hast {card} zu oft genannt: Die Karte steht nur {count, plural, one {einmal} other {#-mal}} zur Wahl.',
} as const;
