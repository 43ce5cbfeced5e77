export const game = {
  'mickey-mantle.title': 'Mickey Mantle',
  'mickey-mantle.tagline': 'Lege an die Siebenen an und werde als Erster alle Karten los.',
  'mickey-mantle.credit': 'Nach den Regeln von Richard McKenna.',
  'mickey-mantle.placeholder': 'Zug: Pik 7, r',
  'mickey-mantle.chance-of': 'Siegchance',
  'mickey-mantle.chances':
    'Die Chance, {inMatch, select, true {das Match} other {die Partie}} gegen Gegner der Stärke Normal zu gewinnen.',

  'mickey-mantle.variant-label': 'Tischgröße',
  'mickey-mantle.by-variant': 'Nach Tischgröße',
  'mickey-mantle.score-label': 'Restkarten',
  'mickey-mantle.mean-score': 'Restkarten, Schnitt',
  'mickey-mantle.scores': 'Restkarten am Ende',
  'mickey-mantle.scores-note': 'Beendete Partien nach deinen Restkarten',
  'variant.3-seats': '3 Plätze',
  'variant.4-seats': '4 Plätze',
  'variant.5-seats': '5 Plätze',
  'variant.6-seats': '6 Plätze',
  'variant.custom-table': 'Eigener Tisch',
  'variant.match': 'Match',
  'variant.diamond-opening': 'Karo-Sieben eröffnet',
  'variant.low-aces': 'Ass nur unten',
  'variant.passes': 'Dreimal passen',
  'figure.total-cards-left': 'Restkarten gesamt',
  'figure-note.total-cards-left': 'Am Ende auf deiner Hand, über alle Einzelrunden',
  'figure.mean-cards-left': 'Restkarten im Schnitt',
  'figure-note.mean-cards-left': 'Pro Einzelrunde; bei einem Sieg bleibt keine',
  'tally.cardsLeft': 'Restkarten',

  'mickey-mantle.option.computers': 'Computer',
  'mickey-mantle.option.count': '{count, number} Computer',
  'mickey-mantle.option.detail.2': 'Du spielst mit 17 oder 18 Karten',
  'mickey-mantle.option.detail.3': 'Du spielst mit 13 Karten',
  'mickey-mantle.option.detail.4': 'Du schaust zu; zählt nicht',
  'mickey-mantle.option.seats': 'Plätze',
  'mickey-mantle.option.length': 'Länge',
  'mickey-mantle.option.deal': 'Eine Runde',
  'mickey-mantle.option.match': 'Match über {deals, number} Runden',
  'mickey-mantle.option.house': 'Hausregeln',

  'mickey-mantle.seat.you': 'Du',
  'mickey-mantle.seat.south': 'Süd',
  'mickey-mantle.seat.west': 'West',
  'mickey-mantle.seat.north-west': 'Nordwest',
  'mickey-mantle.seat.north': 'Nord',
  'mickey-mantle.seat.north-east': 'Nordost',
  'mickey-mantle.seat.east': 'Ost',
  'mickey-mantle.piles': 'Reihen',
  'mickey-mantle.skipped': 'setzt aus',
  'mickey-mantle.passed': 'passt',
  'mickey-mantle.passes-left':
    '{passes, plural, =0 {Darf nicht mehr passen} one {Darf noch einmal passen} other {Darf noch #-mal passen}}',
  'mickey-mantle.pass-button': 'Passen (noch {left, number})',
  'mickey-mantle.last-played': 'Zuletzt:',
  'mickey-mantle.skips': 'Was ihnen fehlt',
  'mickey-mantle.skips-and-passes': 'Was ihre Blätter enthalten',
  'mickey-mantle.ruled-out':
    '{count, plural, =0 {Bei {name} ist nichts ausgeschlossen.} one {{name} hat {cards} nicht.} other {{name} hat keine dieser Karten: {cards}.}}',
  'mickey-mantle.held-back':
    '{name} hat {count, plural, =1 {{cards}} other {mindestens eine dieser Karten: {cards}}}.',
  'mickey-mantle.cards-left': '{count, plural, one {# Karte} other {# Karten}} übrig',
  'mickey-mantle.out-first': 'Zuerst fertig',

  'mickey-mantle.standings': 'Matchstand',
  'mickey-mantle.deal-of': 'Runde {deal, number} von {deals, number}',
  'mickey-mantle.lowest-wins': 'Kleinste Summe gewinnt',
  'mickey-mantle.deal-end': 'Ende der Runde',
  'mickey-mantle.sheet': 'Restkarten, Runde für Runde',
  'mickey-mantle.sheet.player': 'Spieler',
  'mickey-mantle.sheet.deal': 'Runde {deal, number}',
  'mickey-mantle.sheet.total': 'Summe',
  'mickey-mantle.total-of': '{name} {total, number}',
  'mickey-mantle.totals': 'Summen: {totals}',

  'mickey-mantle.pile':
    '{suit}: {laid, plural, =0 {nicht eröffnet} one {{low}} other {{low} bis {high}}}, {open, plural, =0 {vollständig} other {als Nächstes {next}}}',
  'mickey-mantle.hand': '{name}: {count, plural, one {# Karte} other {# Karten}}',
  'mickey-mantle.hand-and-passes':
    '{name}: {count, plural, one {# Karte} other {# Karten}}, {passes, plural, =0 {kein Passen mehr} one {noch einmal Passen} other {noch #-mal Passen}}',
  'mickey-mantle.hand-shown': '{name}: {count, plural, one {# Karte} other {# Karten}}, {cards}',
  'mickey-mantle.read.watching': 'Gerade darfst du keine Hand sehen.',
  'mickey-mantle.read.hand': '{hand}. Spielbar: {count, plural, =0 {keine} other {{cards}}}.',

  'mickey-mantle.status.skip':
    'Du kannst nicht anlegen{waits, select, true {. Drücke Enter, um auszusetzen} other { und setzt aus}}.',
  'mickey-mantle.status.play':
    'Du bist dran: Spiele {cards}{mayPass, select, true { oder passe} other {}}.',
  'mickey-mantle.status.play-many':
    'Du bist dran: Spiele eine der {count, number} angehobenen Karten{mayPass, select, true { oder passe} other {}}.',
  'mickey-mantle.status.between':
    'Runde {deal, number} ist vorbei.{waits, select, true { Drücke Enter für die nächste.} other {}}',
  'mickey-mantle.status.next': '{name} ist dran. Weiter mit Enter.',
  'mickey-mantle.status.playing': '{name} spielt\u00a0…',

  'mickey-mantle.event.played': '{you, select, true {Du spielst} other {{name} spielt}} {card}',
  'mickey-mantle.event.skipped': '{you, select, true {Du setzt} other {{name} setzt}} aus',
  'mickey-mantle.event.passed':
    '{you, select, true {Du passt} other {{name} passt}} ({left, plural, =0 {zum letzten Mal} one {geht noch einmal} other {geht noch #-mal}})',
  'mickey-mantle.event.deal-ended':
    '{you, select, true {Du bist} other {{name} ist}} in Runde {deal, number} zuerst fertig',
  'mickey-mantle.event.dealt':
    'Runde {deal, number}: {you, select, true {Du beginnst} other {{name} beginnt}}',
  'mickey-mantle.event.won': '{you, select, true {Du gewinnst} other {{name} gewinnt}}',
  'mickey-mantle.ending': '{you, select, true {Du gewinnst!} other {{name} gewinnt}}',
  'mickey-mantle.match-yours':
    '{count, plural, =0 {Du gewinnst das Match!} other {Du teilst dir den Sieg mit {names}!}}',
  'mickey-mantle.match-theirs':
    '{count, plural, =1 {{names} gewinnt das Match} other {{names} teilen sich den Sieg}}',
  'mickey-mantle.move.play': '{card} spielen',
  'mickey-mantle.move.skip': 'Aussetzen',
  'mickey-mantle.move.pass': 'Passen',
  'mickey-mantle.move.next': 'Nächste Runde',

  'mickey-mantle.refusal.game-over': 'Die Partie ist vorbei.',
  'mickey-mantle.refusal.unknown-move':
    'Das ist keine Karte. Versuch „Pik 7“, „Herz-Dame“ oder r für eine Zufallskarte.',
  'mickey-mantle.refusal.several-cards': 'Spiele immer nur eine Karte.',
  'mickey-mantle.refusal.must-play': 'Du kannst eine Karte anlegen.',
  'mickey-mantle.refusal.play-or-pass':
    'Du kannst eine Karte anlegen. Um sie zurückzuhalten, tippe „passen“.',
  'mickey-mantle.refusal.must-open': 'Die 7♦ muss die Runde eröffnen.',
  'mickey-mantle.refusal.no-passes': 'An diesem Tisch wird nicht gepasst.',
  'mickey-mantle.refusal.no-passes-left':
    'Du darfst in dieser Runde nicht mehr passen und musst spielen.',
  'mickey-mantle.refusal.nothing-to-hold-back':
    'Du kannst nicht anlegen und setzt aus. Das zählt nicht als Passen.',
  'mickey-mantle.refusal.deal-over': 'Diese Runde ist vorbei. Drücke Enter für die nächste.',
  'mickey-mantle.refusal.deal-not-over': 'Diese Runde ist noch nicht vorbei.',
  'mickey-mantle.refusal.already-played': '{card} liegt schon auf dem Tisch.',
  'mickey-mantle.refusal.not-in-hand': '{card} ist nicht auf deiner Hand.',
  'mickey-mantle.refusal.needs-neighbour': 'Vor {card} muss erst {needs} liegen.',
  // No article: Bube, Dame and Ass differ in gender.
  'mickey-mantle.the-card': '{card}',

  'mickey-mantle.reason.no-card': 'Du kannst nicht anlegen',
  'mickey-mantle.reason.only-card': '{card} ist die einzige Karte, die du spielen kannst',
  'mickey-mantle.reason.next': 'Diese Runde ist vorbei',
  'mickey-mantle.reason.goes-out':
    '{card} ist deine letzte Karte, und mit Passen wärst du nicht fertig',
  'mickey-mantle.reason.saves-pass':
    'Mit {card} hast du eine Karte weniger und hebst dir das Passen für später auf',
  'mickey-mantle.reason.leads':
    '{card} öffnet den Weg zu deiner Karte {goal}, die auf {waits, plural, one {# Karte} other {# Karten}} der anderen wartet',
  'mickey-mantle.reason.opens-nothing':
    '{card} öffnet den anderen nichts. Nach {rival} könnten sie {opens} spielen',
  'mickey-mantle.reason.blocks':
    '{rival} zu behalten blockiert {otherBlocks, plural, one {# Karte} other {# Karten}} der anderen. {card} zu behalten würde {blocks, plural, =0 {keine} other {nur #}} blockieren',
  'mickey-mantle.reason.frees':
    'Nach {card} kannst du {frees} anlegen. {rival} macht keine deiner Karten frei',
  'mickey-mantle.reason.holds-back':
    'Wenn du passt, hältst du {rival} zurück und blockierst so {otherBlocks, plural, one {# Karte} other {# Karten}} der anderen',
  'mickey-mantle.reason.other.pass': 'Passen ließe diesen Weg geschlossen',
  'mickey-mantle.reason.other.nearer':
    '{rival} führt zu deiner Karte {goal}, die nur auf {waits, number} wartet',
  'mickey-mantle.reason.other.none': 'Hinter {rival} hast du keine Karte',
  'mickey-mantle.reason.other.in-run':
    '{rival} kann warten, denn du hast alle Karten von dort bis {goal}',
  'mickey-mantle.reason.other.other-end':
    '{rival} kann warten, denn über das andere Ende der Farbe ist deine Karte {goal} mindestens so nah',
  'mickey-mantle.reason.option': '{isPass, select, true {Passen} other {{card}}}',
  'mickey-mantle.reason.close':
    'Der Trainer kann sich zwischen {move} und {over} nicht entscheiden',
  'mickey-mantle.reason.left-holding':
    'Nach {over} bliebst du in {otherPercent}\u00a0% der durchgespielten Partien auf {card} sitzen. Nach {move} waren es {percent}\u00a0%',
  'mickey-mantle.reason.wins-more':
    'Nach {move} gewannst du {percent}\u00a0% der durchgespielten Partien. Nach {over} waren es {otherPercent}\u00a0%',

  'mickey-mantle.tip.continue':
    'Das Spiel wartet nach jedem Computerzug. Drücke Enter oder schalte unten „Zug um Zug“ aus.',
  'mickey-mantle.tip.pass':
    'Dreimal pro Runde darfst du passen, statt zu spielen. Tu das, wenn deine Karten nur den anderen helfen würden. Die Punkte am Namen zeigen, wie oft es noch geht.',
  'mickey-mantle.tip.match':
    'Im Match zählt jede Restkarte gegen dich. Werde also los, was geht, auch wenn du nicht zuerst fertig wirst.',
  'mickey-mantle.tip.hint':
    'Spiele zuerst auf deine eigenen fernen Karten zu. Unsicher? „Hinweis“ zeigt die beste Karte und sagt, warum.',

  'hint.score.mickey-mantle': 'Vorsprung',
  'hint.score-means.mickey-mantle': 'Der Punktvorsprung, den du in dieser Runde erwarten kannst.',
  'daily.expert.mickey-mantle':
    '{won, select, true {Der Experte gewann} other {Dem Experten {score, plural, one {blieb # Karte} other {blieben # Karten}}}}',
  'mickey-mantle.style.holds-back': 'Hält gute Karten zurück.',
  'mickey-mantle.style.sevens-first': 'Spielt jede Sieben sofort und den Rest irgendwie.',
  'mickey-mantle.style.follows-suit': 'Macht in der Farbe weiter, die gerade gespielt wurde.',
  'mickey-mantle.style.lowest-first': 'Gräbt nach unten und spielt niedrige Karten vor hohen.',
  'mickey-mantle.style.runs-ahead': 'Rennt die eigenen Folgen entlang, Karte für Karte.',
  'mickey-mantle.style.blocks': 'Öffnet niemandem etwas, solange es sich vermeiden lässt.',
  'mickey-mantle.style.sevens-last':
    'Denkt voraus und behält die Siebenen, bis nichts anderes passt.',
  'mickey-mantle.style.remembers': 'Erschließt dein Blatt aus jeder Karte und jedem Aussetzen.',
  'mickey-mantle.meet.sevens-first':
    'Die Farben öffnen sich von selbst. Spiele zuerst auf deine Könige und Zweien zu.',
  'mickey-mantle.meet.follows-suit':
    'Spiele in der Farbe deiner fernsten Karte, und Ente führt die Reihe für dich weiter.',
  'mickey-mantle.meet.lowest-first':
    'Deine niedrigen Karten werden ohnehin frei. Nutze deine Züge für den Weg zu den hohen.',
  'mickey-mantle.meet.holds-back':
    'Die Karten, die du brauchst, kommen spät. Behalte harmlose, die du bis dahin spielen kannst.',
  'mickey-mantle.meet.runs-ahead':
    'Hase verbraucht seine leichten Züge schnell. Dann kann ihn eine zurückgehaltene Sechs oder Acht stoppen.',
  'mickey-mantle.meet.blocks':
    'Blockiere zurück. Sind seine harmlosen Karten weg, muss Wolf die spielen, die du brauchst.',
  'mickey-mantle.meet.sevens-last':
    'Bleibt eine Farbe zu, steckt wohl Fuchs dahinter. Lass ihm nichts anderes, dann kommt die Sieben.',
  'mickey-mantle.meet.remembers':
    'Es gibt keinen Trick. Lies das Aussetzen wie Eule, und zähle, was jede Karte öffnen würde.',
} as const;
