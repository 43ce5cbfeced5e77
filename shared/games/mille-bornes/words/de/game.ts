export const game = {
  'mille-bornes.title': 'Mille Bornes',
  'mille-bornes.tagline': 'Rase durch Frankreich und lass den Gegner am Straßenrand stehen.',
  'mille-bornes.credit':
    'Die JaMB-Regeln stammen von Courtney Arnold, Mable Flickinger, Brandon Toone und Susan Glaus.',
  'mille-bornes.placeholder': 'Zug: 100, r',
  'mille-bornes.chance-of': 'Siegchance',
  'mille-bornes.chances':
    'Die Chance, das Match oder das Rennen gegen Gegner der Stärke Normal zu gewinnen.',

  'mille-bornes.variant-label': 'Regeln',
  'mille-bornes.by-variant': 'Nach Regeln',
  'mille-bornes.score-label': 'Punkte',
  'mille-bornes.mean-score': 'Punkte, Schnitt',
  'mille-bornes.scores': 'Punkte am Ende',
  'mille-bornes.scores-note': 'Beendete Partien nach deinen Punkten',
  'variant.jamb': 'Leichte Regeln (JaMB)',
  'variant.standard': 'Standard',
  'variant.3-players': '3 Spieler',
  'variant.4-players': '2 Teams',
  'variant.6-players': '3 Teams',
  'variant.race': 'Einzelrennen',
  'variant.limit-only': 'Vorfahrt nur gegen Limits',
  'figure.hands-played': 'Etappen gespielt',
  'figure-note.hands-played': 'Bis zum Ende; ein Rennen ist eine Etappe',
  'figure.hands-won': 'Etappensiege',
  'figure-note.hands-won': 'Dein Auto hatte mehr Punkte als jeder Gegner',
  'figure.best-hand': 'Beste Etappe',
  'figure-note.best-hand': 'Die meisten Punkte deines Autos in einer Etappe',
  'figure.coups': 'Coups fourrés',
  'figure-note.coups': 'Deine eigenen, in den gespielten Etappen',
  'figure.miles': 'Kilometer',
  'figure-note.miles': 'Deines Autos, in den gespielten Etappen',
  'tally.handsPlayed': 'Etappen',
  'tally.handsWon': 'Etappensiege',
  'tally.bestHand': 'Beste Etappe',
  'tally.coups': 'Coups',
  'tally.miles': 'Kilometer',
  'mille-bornes.option.jamb': 'Leichter: fünf Karten, einfachere Wertung',
  'mille-bornes.option.standard': 'Das Original: sechs Karten, Trümpfe punkten',
  'mille-bornes.custom.players': 'Spieler',
  'mille-bornes.custom.count':
    '{players, plural, =4 {# in zwei Teams} =6 {# in drei Teams} other {#}}',
  'mille-bornes.custom.length': 'Länge',
  'mille-bornes.length.match': 'Match',
  'mille-bornes.length.race': 'Einzelrennen',
  'mille-bornes.right-of-way.full': 'Stopp und Tempolimit',
  'mille-bornes.right-of-way.limit-only': 'Nur Tempolimit',

  'mille-bornes.card.25': '25\u00a0km',
  'mille-bornes.card.50': '50\u00a0km',
  'mille-bornes.card.75': '75\u00a0km',
  'mille-bornes.card.100': '100\u00a0km',
  'mille-bornes.card.200': '200\u00a0km',
  'mille-bornes.card.accident': 'Unfall',
  'mille-bornes.card.flat-tire': 'Reifen\u00adpanne',
  'mille-bornes.card.out-of-gas': 'Tank leer',
  'mille-bornes.card.stop': 'Stopp',
  'mille-bornes.card.speed-limit': 'Tempo\u00adlimit',
  'mille-bornes.card.repair': 'Reparatur',
  'mille-bornes.card.spare-tire': 'Ersatz\u00adreifen',
  'mille-bornes.card.gasoline': 'Benzin',
  'mille-bornes.card.roll': 'Freie Fahrt',
  'mille-bornes.card.end-of-limit': 'Limit-Ende',
  'mille-bornes.card.driving-ace': 'Fahr-Ass',
  'mille-bornes.card.puncture-proof': 'Pannen\u00adschutz',
  'mille-bornes.card.extra-tank': 'Reserve\u00adtank',
  'mille-bornes.card.right-of-way': 'Vorfahrt',
  'mille-bornes.unit': 'km',

  'mille-bornes.purpose.distance': 'Fahre {miles}\u00a0km. Dein Auto muss in Fahrt sein.',
  'mille-bornes.purpose.200':
    'Fahre 200\u00a0km. Höchstens zwei pro Etappe, und keine sichere Fahrt.',
  'mille-bornes.purpose.hazard':
    'Stoppt ein fahrendes Auto, bis es {remedy} und dann Freie Fahrt bekommt.',
  'mille-bornes.purpose.stop': 'Stoppt ein fahrendes Auto, bis es Freie Fahrt bekommt.',
  'mille-bornes.purpose.speed-limit':
    'Bremst den Gegner auf 50\u00a0km pro Karte, bis er Limit-Ende spielt.',
  'mille-bornes.purpose.remedy': 'Die Abhilfe gegen {hazard}. Danach brauchst du Freie Fahrt.',
  'mille-bornes.purpose.roll':
    'Bringt dein Auto in Fahrt: zu Beginn, nach Stopp oder nach einer Abhilfe.',
  'mille-bornes.purpose.end-of-limit': 'Hebt ein Tempolimit für dein Auto auf.',
  'mille-bornes.purpose.safety':
    'Beendet und verhindert {hazard}, und du bist noch mal dran. Heb den Trumpf für einen Coup fourré auf.',
  'mille-bornes.purpose.right-of-way':
    '{full, select, true {Beendet und verhindert Stopp und Tempolimit. Du brauchst keine Freie Fahrt und bist noch mal dran.} other {Beendet und verhindert nur Tempolimit. Du brauchst weiter Freie Fahrt und bist noch mal dran.}}',

  'mille-bornes.car':
    '{you, select, true {Dein Auto} other {{computer, select, true {Auto des Computers} other {Auto von {name}}}}}',
  'mille-bornes.car-of': 'Auto {colour}: {crew}',
  'mille-bornes.you': 'Du',
  'mille-bornes.computer': 'Computer',
  'mille-bornes.driver': '{second, select, true {Beifahrer} other {Fahrer}} {colour}',
  'mille-bornes.colour.blue': 'Blau',
  'mille-bornes.colour.red': 'Rot',
  'mille-bornes.colour.green': 'Grün',
  'mille-bornes.score-of': '{car} {points, number}',
  'mille-bornes.all-scores':
    '{cars, plural, =3 {{first}, {second}, {third}} other {{first}, {second}}}',
  'mille-bornes.miles': '<b>{miles}</b>\u00a0km',
  'mille-bornes.rolling': 'In Fahrt',
  'mille-bornes.needs-roll': 'Steht',
  'mille-bornes.lifted': 'Aufgehoben',
  'mille-bornes.limited': 'Tempo 50',
  'mille-bornes.zone.battle': 'Kampf',
  'mille-bornes.zone.speed': 'Tempo',
  'mille-bornes.zone.distance': 'Strecke',
  'mille-bornes.zone.safeties': 'Trümpfe',
  'mille-bornes.match': '{length, select, race {Rennen} other {Match}}',
  'mille-bornes.match-sign':
    '{length, select, race {Einzelrennen} other {Etappe {hand} · bis {target, number}}}',
  'mille-bornes.road': 'Das Rennen geht über {target}\u00a0km: {scores}',
  'mille-bornes.held':
    '{card}{drawn, select, true {, gerade gezogen} other {}}{playable, select, true {, spielbar} other {}}',
  'mille-bornes.their-hand':
    'Hand von {name}: {count, plural, one {# Karte} other {# Karten}}{shown, select, true {, {cards}} other {}}',

  'mille-bornes.pile.battle':
    'Kampfstapel: {empty, select, true {leer} other {oben {top}}}, {rolling, select, true {in Fahrt} other {steht}}',
  'mille-bornes.pile.speed':
    'Tempostapel: {empty, select, true {leer} other {oben {top}}}, {limited, select, true {auf 50 begrenzt} other {kein Limit}}',
  'mille-bornes.pile.distance':
    'Strecke: {miles}\u00a0km{count, plural, =0 {} other {, aus {cards}}}',
  'mille-bornes.pile.safeties': 'Trümpfe: {count, plural, =0 {keine} other {{cards}}}',
  'mille-bornes.pile.by-coup': '{card} per Coup fourré',
  'mille-bornes.pile.draw':
    'Ziehstapel: {count, plural, one {# Karte} other {# Karten}}{shown, select, true {, als Nächstes {next}} other {}}',
  'mille-bornes.pile.discard': 'Ablagestapel: {empty, select, true {leer} other {oben {top}}}',
  'mille-bornes.read.hand':
    'Deine Hand: {held, plural, =0 {leer} other {{cards}}}.{drew, select, true { Gerade gezogen: {drawn}.} other {}} Spielbar: {fitting, plural, =0 {nichts} other {{playable}}}.',
  'mille-bornes.read.score':
    '{length, select, race {Punkte in diesem Rennen: {scores}.} other {Etappe {hand}: {scores}. Match mit dieser Etappe: {totals}.}}',

  'mille-bornes.discard': 'Abwerfen',
  'mille-bornes.discard-choose': 'Wähle die Karte zum Abwerfen.',
  'mille-bornes.discard-off': 'Abwerfen abgebrochen.',
  'mille-bornes.discards.open': 'Gesehen',
  'mille-bornes.discards.title': 'Abgeworfene und ungesehene Karten',
  'mille-bornes.discards.unseen': 'Ungesehen: im Ziehstapel oder auf einer anderen Hand',
  'mille-bornes.discards.count': '<unseen>{card}: </unseen><b>{left}</b> von {all}',
  'mille-bornes.discards.pile':
    '{count, plural, =0 {Noch nichts abgeworfen} one {# Abwurf} other {# Abwürfe, der letzte zuerst}}',
  'mille-bornes.keep-one': 'Behalten',
  'mille-bornes.keep-all': 'Alle behalten',
  'mille-bornes.done': 'Fertig',
  'mille-bornes.aim.choose': 'Wähle das Auto für {card}.',
  'mille-bornes.aim.aloud':
    'Wähle das Auto für {card} mit den Pfeiltasten oder tippe seine Farbe. Esc bricht ab.',
  'mille-bornes.aim.off': 'Zielen abgebrochen.',
  'mille-bornes.aim.typed': '„{move}“',

  'mille-bornes.coup': 'Coup fourré!',
  'mille-bornes.coup-meaning':
    'Wehre {hazard} ab, erhalte 300 Punkte und {outOfTurn, select, true {komm sofort an die Reihe} other {mach einen ganzen Zug}}.',
  'mille-bornes.coup-decline': 'Lieber ziehen',
  'mille-bornes.coup-decline-meaning': 'Die Chance ist dann vertan.',
  'mille-bornes.extension': '700\u00a0km!',
  'mille-bornes.extension-aloud': 'Beenden: {finish} Verlängern: {extend}',
  'mille-bornes.stakes.finish':
    'Du bekommst jetzt {points, number} Punkte{outcome, select, won { und gewinnst das {length, select, race {Rennen} other {Match}}} shared { und teilst dir den Sieg} lost {, verlierst aber das {length, select, race {Rennen} other {Match}}} other {}}.',
  'mille-bornes.stakes.extend':
    'Kommst du zuerst an, gibt es etwa {completing, number} Punkte. Sonst verlierst du {atRisk, number} Bonuspunkte{forfeit, plural, =0 {} other {, und {rivals, select, computer {der Computer} each {jeder Gegner} other {{car}}} bekommt {forfeit, number}}}.',

  'mille-bornes.stakes.out-of-reach':
    'Mit den restlichen Karten ist 1000 nicht zu schaffen. Du verlierst dann {atRisk, number} Bonuspunkte{forfeit, plural, =0 {} other {, und {rivals, select, computer {der Computer} each {jeder Gegner} other {{car}}} bekommt {forfeit, number}}}.',
  'mille-bornes.hand-end': 'Ende der Etappe',
  'mille-bornes.deal-hand': 'Etappe {hand} geben',
  'mille-bornes.sheet.title': 'Punktezettel',
  'mille-bornes.sheet.heading': '{length, select, race {Rennen} other {Etappe {hand}}} · {rules}',
  'mille-bornes.sheet.race': '{ended, select, true {Summe} other {Bisher}}',
  'mille-bornes.sheet.numbered': 'Etappe {hand}',
  'mille-bornes.sheet.hand': 'Diese Etappe',
  'mille-bornes.sheet.so-far': 'Etappe bisher',
  'mille-bornes.sheet.earlier': 'Frühere Etappen',
  'mille-bornes.sheet.match': 'Match, bis {target, number}',
  'mille-bornes.line.miles': 'Kilometer',
  'mille-bornes.line.coups': 'Coups fourrés',
  'mille-bornes.line.safeties': 'Trümpfe',
  'mille-bornes.line.all-safeties': 'Alle vier Trümpfe',
  'mille-bornes.line.trip': 'Ziel erreicht',
  'mille-bornes.line.delayed-action': 'Späte Ankunft',
  'mille-bornes.line.safe-trip': 'Sichere Fahrt',
  'mille-bornes.line.shut-out': 'Zu null',
  'mille-bornes.line.extension': 'Verlängerung',

  'mille-bornes.status.end-turn': 'Drücke Enter, um deinen Zug zu beenden.',
  'mille-bornes.status.next-turn': '{name} ist dran. Weiter mit Enter.',
  'mille-bornes.status.playing':
    '{computer, select, true {Der Computer} other {{name}}} spielt\u00a0…',
  'mille-bornes.status.draw': 'Du bist dran: Zieh eine Karte.',
  'mille-bornes.status.drawing': 'Du bist dran und ziehst\u00a0…',
  'mille-bornes.status.coup':
    '{hazard}! Spiele jetzt {safety} als Coup fourré{outOfTurn, select, true { oder passe} other {}}.',
  'mille-bornes.status.drew': 'Gezogen: {card}.',
  'mille-bornes.status.rolling':
    '{limited, select, true {Tempolimit, höchstens 50} other {In Fahrt}}: noch {miles}\u00a0km.',
  'mille-bornes.status.stopped': 'Du stehst: Spiele Freie Fahrt.',
  'mille-bornes.status.hazard':
    '{hazard}: Spiele {remedy}{needsRoll, select, true {, dann Freie Fahrt} other {}}.',
  'mille-bornes.status.nothing-fits': 'Nichts passt: Wirf eine Karte ab.',
  'mille-bornes.status.extension': '700\u00a0km! Die Etappe beenden oder auf 1000 verlängern?',
  'mille-bornes.status.between-hands': 'Etappe {hand} ist vorbei. Drücke Enter für die nächste.',
  'mille-bornes.status.over': 'Die Partie ist vorbei.',

  'mille-bornes.event.played': '{you, select, true {Du spielst} other {{name} spielt}} {card}',
  'mille-bornes.event.hit':
    '{you, select, true {Du spielst} other {{name} spielt}} {card} gegen {side, select, you {dich} ours {dein Team} other {{car}}}',
  'mille-bornes.event.discarded': '{you, select, true {Du wirfst} other {{name} wirft}} {card} ab',
  'mille-bornes.event.coup':
    '{you, select, true {Du landest} other {{name} landet}} einen Coup fourré!\n{safety} schlägt {hazard}, für 300 Punkte',
  'mille-bornes.event.extended':
    '{you, select, true {Du verlängerst} other {{name} verlängert}} das Rennen auf 1000',
  'mille-bornes.event.pile-emptied': 'Der Ziehstapel ist leer',
  'mille-bornes.event.passed-over':
    '{you, select, true {Du hast keine Karten mehr und setzt} other {{name} hat keine Karten mehr und setzt}} aus',
  'mille-bornes.event.reached-700':
    '{you, select, true {Du erreichst} other {{name} erreicht}} 700',
  'mille-bornes.event.completed':
    '{side, select, you {Du erreichst} ours {Dein Team erreicht} team {Team {car} erreicht} other {{car} erreicht}} das Ziel',
  'mille-bornes.event.stalled': 'Die Karten sind ausgegangen',
  'mille-bornes.event.hand-scores': 'Etappe: {scores}\nMatch: {totals}',
  'mille-bornes.event.race-scores': 'Punkte: {scores}',
  'mille-bornes.event.match-won':
    '{side, select, you {Du gewinnst} ours {Dein Team gewinnt} team {Team {car} gewinnt} other {{car} gewinnt}} das {length, select, race {Rennen} other {Match}}',
  'mille-bornes.event.shared': 'Geteilter Sieg: {cars}',
  'mille-bornes.event.dealt':
    'Etappe {hand} ist gegeben\n{you, select, true {Du beginnst} other {{name} beginnt}}',
  'mille-bornes.ending':
    '{side, select, you {Du gewinnst} ours {Dein Team gewinnt} team {Team {car} gewinnt} other {{car} gewinnt}} das {length, select, race {Rennen} other {Match}}{side, select, you {!} ours {!} other {}}',

  'mille-bornes.move.play': '{card} spielen',
  'mille-bornes.move.hit': '{card} gegen {car} spielen',
  'mille-bornes.move.discard': '{card} abwerfen',
  'mille-bornes.move.draw': 'Ziehen',
  'mille-bornes.move.coup': 'Coup fourré',
  'mille-bornes.move.pass': 'Passen',
  'mille-bornes.move.extend': 'Auf 1000 verlängern',
  'mille-bornes.move.finish': 'Bei 700 beenden',
  'mille-bornes.move.next': 'Nächste Etappe',

  'mille-bornes.refusal.needs-roll': 'Du brauchst erst Freie Fahrt.',
  'mille-bornes.refusal.needs-remedy': '{hazard}: Du brauchst erst die Karte {remedy}.',
  'mille-bornes.refusal.over-limit': 'Bei Tempolimit darfst du nur 25 oder 50\u00a0km spielen.',
  'mille-bornes.refusal.past-target':
    'Damit kämst du über {target}: Dir fehlen noch {milesLeft}\u00a0km.',
  'mille-bornes.refusal.third-200': 'Du darfst pro Etappe nur zwei 200er spielen.',
  'mille-bornes.refusal.already-rolling': 'Du bist schon in Fahrt.',
  'mille-bornes.refusal.nothing-to-remedy':
    '{card} hilft gegen {hazard}, und dieses Hindernis hast du nicht.',
  'mille-bornes.refusal.opponent-safe':
    '{named, select, true {Auto {colour}} other {Der Gegner}} hat den Trumpf {safety}.',
  'mille-bornes.refusal.opponent-not-rolling':
    '{card} geht nur gegen ein fahrendes Auto, und {named, select, true {Auto {colour}} other {das des Gegners}} steht.',
  'mille-bornes.refusal.already-limited':
    '{named, select, true {Auto {colour}} other {Der Gegner}} hat schon ein Tempolimit.',
  'mille-bornes.refusal.choose-car': 'Welches Auto? Tippe {ways}.',
  'mille-bornes.refusal.no-target':
    '{card} geht gerade gegen kein Auto: Jeder Gegner {limit, select, true {hat schon ein Limit} other {steht}} oder ist davor geschützt.',
  'mille-bornes.refusal.own-car': 'Das ist dein eigenes Auto. {card} gehört auf ein gegnerisches.',
  'mille-bornes.refusal.no-such-car':
    'Das bezeichnet kein bestimmtes Auto. Ziele auf {cars}: mit Farbe, Nummer oder dem Namen eines Insassen.',
  'mille-bornes.refusal.game-over': 'Die Partie ist vorbei.',
  'mille-bornes.refusal.unknown-move':
    'Das ist kein Zug. Versuch „100“, „freie fahrt“, „stopp abwerfen“ oder r für eine Zufallskarte.',
  'mille-bornes.refusal.unknown-move.awaited': 'Das ist kein Zug. {advice}',
  'mille-bornes.refusal.not-in-hand':
    'Du hast keine Karte {distance, select, true {mit {card}} other {„{card}“}}.',
  'mille-bornes.refusal.wrong-pile':
    '{card} gehört {theirs, select, true {beim Gegner} other {bei dir}} {zone, select, battle {auf den Kampfstapel} speed {auf den Tempostapel} distance {auf die Streckenstapel} other {zu den Trümpfen}}.',
  'mille-bornes.refusal.must-draw': 'Zieh erst eine Karte.',
  'mille-bornes.refusal.coup-on-offer':
    'Spiele {safety} als Coup fourré oder zieh, um darauf zu verzichten.',
  'mille-bornes.refusal.coup-or-pass':
    'Spiele {safety} als Coup fourré oder wähle „Passen“, um darauf zu verzichten.',
  'mille-bornes.refusal.nothing-to-pass':
    'Du kannst nicht passen: Spiele eine Karte oder wirf eine ab.',
  'mille-bornes.refusal.already-drawn':
    'Du hast schon gezogen. Spiele jetzt eine Karte oder wirf eine ab.',
  'mille-bornes.refusal.pile-empty':
    'Der Ziehstapel ist leer. Spiele eine Karte oder wirf eine ab.',
  'mille-bornes.refusal.choose-card': 'Wähle eine Karte zum Spielen oder zum Abwerfen.',
  'mille-bornes.refusal.several-cards': 'Wähle immer nur eine Karte.',
  'mille-bornes.refusal.no-coup':
    'Für einen Coup fourré brauchst du den Trumpf zu einem Hindernis, das dich gerade getroffen hat.',
  'mille-bornes.refusal.extend-or-finish':
    'Du hast 700 erreicht: Beende die Etappe oder verlängere.',
  'mille-bornes.refusal.not-at-700':
    'Beenden oder verlängern kannst du, wenn du genau 700\u00a0km erreichst.',
  'mille-bornes.refusal.hand-over': 'Diese Etappe ist vorbei. Drücke Enter für die nächste.',
  'mille-bornes.refusal.hand-not-over': 'Diese Etappe läuft noch.',

  'mille-bornes.tip.coup-out-of-turn':
    'Dein Auto wurde getroffen, und du hast den Trumpf: Du darfst außer der Reihe antworten. Danach geht es von dir aus weiter. Passt du, erfährt niemand davon.',
  'mille-bornes.tip.draw':
    'In jedem Zug ziehst du eine Karte und spielst dann eine oder wirfst eine ab. Klicke auf den Ziehstapel oder drücke Enter.',
  'mille-bornes.tip.partner':
    'Du und dein Partner fahrt ein Auto und teilt euch die Punkte, seht aber die Karten des anderen nicht.',
  'mille-bornes.tip.aim':
    'Du wählst, wen es trifft. Zieh das Hindernis auf ein Auto, klicke erst darauf und dann auf das Auto oder tippe eine Farbe oder einen Namen: „stopp gegen rot“.',
  'mille-bornes.tip.limit-only':
    'An diesem Tisch beendet und verhindert Vorfahrt nur Tempolimit. Stopp kann dich weiter treffen, und du brauchst weiter Freie Fahrt.',
  'mille-bornes.tip.done':
    '„Fertig“ beendet deinen Zug. Schalte unten „Zug um Zug“ aus, dann geschehen Ziehen und Zugende von selbst.',

  'hint.score.mille-bornes': 'Vorsprung',
  'hint.score-means.mille-bornes':
    'Der Punktvorsprung, den du in dieser Etappe gegen Gegner der Stärke Normal erwarten kannst.',
  'daily.expert.mille-bornes':
    'Der Experte {won, select, true {gewann} other {verlor}} mit {score, plural, one {# Punkt} other {# Punkten}}',
  'mille-bornes.style.holds-back': 'Hält gute Karten zurück.',
  'mille-bornes.style.always-extends': 'Verlängert immer auf 1000.',
  'mille-bornes.style.hits-first': 'Greift lieber an, als zu fahren.',
  'mille-bornes.style.gentle': 'Hält dich vielleicht an, verursacht aber nie eine Panne.',
  'mille-bornes.style.keeps-no-spares': 'Wirft Abhilfen vor allem anderen ab.',
  'mille-bornes.style.safeties-at-once': 'Spielt jeden Trumpf sofort.',
  'mille-bornes.style.lies-in-wait': 'Lässt dich losfahren und schlägt dann zu.',
  'mille-bornes.style.remembers': 'Zählt jede Karte und merkt, was du nicht spielst.',
  'mille-bornes.meet.gentle':
    'Behalte eine Freie Fahrt, wirf die anderen Abhilfen ab und fahr los.',
  'mille-bornes.meet.keeps-no-spares':
    'Eine Panne hält Ente lange auf. Spiele sie vor deinen eigenen Kilometern.',
  'mille-bornes.meet.safeties-at-once':
    'Deine Hindernisse treffen selten auf einen Coup, also spiele sie ruhig. Spar deine Trümpfe für einen auf.',
  'mille-bornes.meet.holds-back':
    'Hörnchen ist langsam, also gib Gas. Doch ein Hindernis, dessen Trumpf noch fehlt, kann auf einen Coup treffen.',
  'mille-bornes.meet.always-extends':
    'Die Fahrt wird lang, also gib nie auf. Behalte ein Hindernis für Hases letzte 300 Kilometer.',
  'mille-bornes.meet.hits-first':
    'Behalte von jeder Abhilfe eine, und halte deine Trümpfe zurück: Wolf läuft in einen Coup.',
  'mille-bornes.meet.lies-in-wait':
    'Ein ruhiger Start heißt nichts. Behalte deine Abhilfen, und beginne mit den größten Strecken.',
  'mille-bornes.meet.remembers':
    'Es gibt keinen Trick. Sieh dir die gesehenen Karten an, und behalte nur Abhilfen, die du noch brauchen kannst.',
  'mille-bornes.pile-count': 'Stapel: <b>{count, number}</b>',
} as const;
