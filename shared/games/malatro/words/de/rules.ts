export const rules = {
  'power.sentences': '{first}. {second}',
  'power.catch': '{gift}. Der Haken: {cost}',
  'power.lasting': '{gift}. Für den Rest des Runs: {cost}',
  'power.next-round': 'In der nächsten Runde, die du spielst: {rule}',
  'power.next-shop': 'Bei deinem nächsten Besuch: {rule}',
  'power.after-blind': 'Nach jedem Blind: {effect}',
  'power.after-boss': 'Nach jedem Boss: {effect}',
  'power.every-play': '{gain} bei jedem Ausspiel',
  'power.no-interest': 'Dein Geld bringt keine Zinsen',
  'power.targets': 'Ziele sind {size}\u00a0% {more, select, true {höher} other {niedriger}}',
  'power.boss-targets':
    'Boss-Ziele sind {size}\u00a0% {more, select, true {höher} other {niedriger}}',
  'power.disables-last': 'Der Joker ganz rechts wirkt nicht',
  'power.disables-common': 'Häufige Joker wirken nicht',
  'power.takes-no-slot': 'Belegt keinen Platz',
  'power.echoes': 'Der Joker wertet zweimal, seine anderen Wirkungen verdoppeln sich aber nicht',
  'power.no-hardship': 'Keine Erschwernis',
  'power.plain-deck': 'Die üblichen 52 Karten und die üblichen Regeln',
  'power.piquet-deck': '32 Karten, von der 7 bis zum Ass',
  'power.pinochle-deck': '48 Karten: jede doppelt, von der 9 bis zum Ass',
  'power.pack.joker': 'Nimm einen von {choices} Jokern',
  'power.pack.charm': 'Nimm einen von {choices} Talismanen',
  'power.pack.level': 'Stufe eine von {choices} Kombinationen hoch',
  'power.pack.card': 'Nimm eine von {choices} verbesserten Karten in dein Deck',

  'term.jokerSlots':
    '{size, plural, one {# Jokerplatz} other {# Jokerplätze}} {more, select, true {mehr} other {weniger}}',
  'term.charmSlots':
    '{size, plural, one {# Talismanplatz} other {# Talismanplätze}} {more, select, true {mehr} other {weniger}}',
  'term.interest':
    'Die Zinsgrenze liegt <money>{size}\u00a0$</money> {more, select, true {höher} other {niedriger}}',
  'term.reward':
    'Blinds bringen <money>{size}\u00a0$</money> {more, select, true {mehr} other {weniger}}',
  'term.playPay':
    'Jedes übrige Ausspiel bringt <money>{size}\u00a0$</money> {more, select, true {mehr} other {weniger}}',
  'term.discardPay':
    'Jeder übrige Abwurf {more, select, true {bringt} other {kostet}} <money>{size}\u00a0$</money>',
  'term.skipPay':
    'Einen Blind auszulassen {more, select, true {bringt} other {kostet}} zusätzlich <money>{size}\u00a0$</money>',
  'term.discardFee':
    'Jeder Abwurf {more, select, true {kostet <money>{size}\u00a0$</money>, höchstens aber dein ganzes Geld} other {bringt <money>{size}\u00a0$</money>}}',
  'term.discount':
    'Ladenpreise sind {size}\u00a0% {more, select, true {niedriger} other {höher}}, außer für „Neue Ware“',
  'term.rerollDiscount':
    '„Neue Ware“ kostet <money>{size}\u00a0$</money> {more, select, true {weniger} other {mehr}}',
  'term.shelves':
    'Läden haben {size, plural, one {# Angebot} other {# Angebote}} {more, select, true {mehr} other {weniger}}',
  'term.packChoices':
    'Pakete bieten {size, plural, one {# Sache} other {# Sachen}} {more, select, true {mehr} other {weniger}} zur Auswahl',
  'term.finishChances':
    'Angebotene Joker haben {size, plural, one {# Chance} other {# Chancen}} {more, select, true {mehr} other {weniger}} auf ein Siegel',
  'term.levelSteps':
    'Wenn du eine Stufe kaufst oder aus einem Paket nimmst, bekommst du {size} {more, select, true {mehr} other {weniger}}',

  'effect.pays': 'Erhalte <money>{sum}\u00a0$</money>',
  'effect.doubles': 'Verdopple dein Geld, mit höchstens <money>{most}\u00a0$</money> Gewinn',
  'effect.sell-values': 'Erhalte den Verkaufswert deiner Joker und behalte sie',
  'effect.raises-favourite':
    'Deine meistgespielte Kombination steigt um {steps, plural, one {eine Stufe} other {# Stufen}}',
  'effect.lowers-favourite':
    'Deine meistgespielte Kombination sinkt um eine Stufe, höchstens auf Stufe 1',
  'effect.raises-last':
    'Die in dieser Runde zuletzt gespielte Kombination steigt um {steps, plural, one {eine Stufe} other {# Stufen}}',
  'effect.raises-all':
    'Jede Kombination steigt um {steps, plural, one {eine Stufe} other {# Stufen}}',
  'effect.joker':
    'Erhalte einen zufälligen {rarity, select, legendary {legendären} rare {raren} uncommon {seltenen} other {häufigen}} Joker, wenn ein Platz frei ist',
  'effect.charm': 'Erhalte einen zufälligen Talisman, wenn ein Platz frei ist',
  'effect.finishes-any':
    'Einer deiner Joker ohne Siegel, zufällig gewählt, erhält ein zufälliges Siegel',
  'effect.finishes-first':
    'Dein erster Joker ohne Siegel, von links gezählt, erhält das Siegel „{name}“. {text}',
  'effect.plays': '{count, plural, one {Ein Ausspiel} other {# Ausspiele}} mehr in dieser Runde',
  'effect.discards': '{count, plural, one {Ein Abwurf} other {# Abwürfe}} mehr in dieser Runde',
  'effect.dismisses-boss':
    'Hebe die Regel des Bosses auf, samt ihrer Wirkung auf Ziel, Ausspiele, Abwürfe und Hand',
  'effect.burns':
    'Eine zufällige Karte verlässt dein Deck für immer, außer es hat schon die Mindestgröße',
  'effect.enhances': 'Eine zufällige einfache Karte erhält die Verbesserung „{name}“ ({text})',

  'change.money': '{more, select, true {Du erhältst} other {Du zahlst}} {size, number}\u00a0$',
  'change.level': '{combination}: jetzt Stufe {level}',
  'change.all-levels': 'Jede Kombination steigt auf',
  'change.gained': 'Du erhältst „{name}“: {text}',
  'change.finish': '{joker} hat jetzt das Siegel „{finish}“: {text}',
  'change.plays': 'Noch {count, plural, one {# Ausspiel} other {# Ausspiele}}',
  'change.discards': 'Noch {count, plural, one {# Abwurf} other {# Abwürfe}}',
  'change.boss': 'Die Regel des Bosses ist aufgehoben',
  'change.nothing': 'Nichts geschieht',

  'feat.ante': 'Erreiche Ante {ante}',
  'feat.combination': 'Spiele in einem Run {combination}',
  'feat.money': 'Besitze {sum}\u00a0$ auf einmal',
  'feat.charms': 'Nutze {count} Talismane in einem Run',
  'feat.score': 'Erziele {score, number} Punkte mit einem Ausspiel',
  'feat.skips': 'Lass in einem Run {count} Blinds aus',
  'feat.level': 'Bring eine Kombination auf Stufe {level}',
  'feat.win': 'Gewinne einen Run{stake, plural, =1 {} other { mit Einsatz # oder höher}}',
  'privilege.pardon': 'Keine Karte wird von der Wertung ausgeschlossen',
  'privilege.sight': 'Keine Karte wird verdeckt gezogen',
  'privilege.held-enhancements':
    'Jede Verbesserung wirkt auch, wenn ihre Karte auf der Hand bleibt',
  'privilege.held-cards': 'Offene Karten auf deiner Hand zählen wie ausgespielte',
  'privilege.first-and-last':
    'Für die Boni der Joker ist jedes Ausspiel das erste und das letzte der Runde',
  'privilege.highest-level': 'Jede Kombination wird auf deiner höchsten Stufe gespielt',
  'privilege.head-start':
    'Jede Runde beginnt mit der Hälfte deines besten Ausspiels, höchstens mit dem halben Ziel',
  'privilege.shop-on-skip': 'Auch nach einem ausgelassenen Blind öffnet ein Laden',
  'privilege.free-purchase':
    'Dein erster Kauf in jedem Laden ist gratis, solange du nicht neu auslegen lässt',
  'privilege.full-price': 'Joker bringen beim Verkauf den vollen Preis',
  'privilege.more-permits':
    'Jeder Laden bietet eine Lizenz an, auch wenn du schon eine gekauft hast',
  'power.counts-as': '{made} zählt auch als: {also}',
  'power.any-flush': '{kinds} passen in jeden Flush',
  'power.held-chips':
    'Jede offene Karte auf deiner Hand bringt <chips>{factor}-mal ihre Chips</chips>',
  'power.saves-discards':
    'Bis zu {most} übrige Abwürfe bleiben für die nächste Runde (jetzt {count})',
  'power.each-in-deck': '{gain} für {kind} in deinem Deck',
  'power.each-spare': '{gain} für jede Karte über 52 in deinem Deck',
  'power.each-suited': '{gain} für jede Karte über 13 in deiner längsten Farbe',
  'power.each-growth': '{gain} für jedes Mal, das einer deiner Joker gewachsen ist',
  'power.each-catch': '{gain} für jeden Joker mit einem Haken',
  'power.each-mastered': '{gain} für jede Kombination ab Stufe 3',
  'power.unless-includes': '{gain}, außer das Ausspiel enthält {combination}',
  'power.binds': 'Nur häufige Joker lassen sich verkaufen',
  'power.stocks.common': 'Läden und Pakete bieten nur häufige Joker',
  'power.stocks.finer': 'Läden und Pakete bieten keine häufigen Joker',
  'power.stocks.growing': 'Läden und Pakete bieten nur Joker, die wachsen oder schrumpfen',
  'power.stocks.bargain': 'Läden und Pakete bieten nur Joker mit einem Haken',
  'power.challenge': '{deck}, mit {jokers} für immer. {rule}',
  'kind.enhanced-as': 'jede Karte mit „{name}“',
  'effect.takes-money': 'Du verlierst dein gespartes Geld',
  'effect.rent': 'Jeder Joker über {free} kostet <money>1\u00a0$</money> Miete von deinem Geld',
  'effect.loses-cheapest':
    'Hast du mehr als {safe} Joker, verschleißt der billigste, bei Gleichstand der linke',
  'effect.waters':
    'Deine wachsenden Joker wachsen {steps, plural, one {einmal} other {#-mal}} mehr',
  'effect.enhances-some': '{count} zufällige einfache Karten erhalten „{name}“ ({text})',
  'effect.turns-into': '{count} zufällige Karten werden zur {rank}',
  'effect.copies-court': '{count} zufällige Buben, Damen oder Könige werden kopiert',
  'effect.dyes': '{count} zufällige Karten wechseln in deine längste Farbe',
  'change.lost': '{name} ist fort',
  'change.grown': '{name} wächst: {text}',
  'feat.run': 'Spiele einen Run, ob Sieg oder Niederlage',
  'feat.growth': 'Lass einen Joker {count}-mal wachsen',
  'feat.costs':
    'Nutze {count, plural, one {einen Talisman} other {# Talismane}} mit dauerhaftem Preis',
  'feat.permits': 'Besitze {count} Lizenzen',
  'feat.enhanced': 'Habe {count} verbesserte Karten im Deck',
  'feat.suit': 'Habe {count} Karten einer Farbe im Deck',
  'feat.finishes': 'Besitze {count} Joker mit Siegel',
  'feat.levels': 'Habe {count} Kombinationen ab Stufe {level}',
} as const;
