export const coach = {
  'mille-bornes.reason.only-move': 'Das ist dein einziger Zug',
  'mille-bornes.reason.doing':
    '{verb, select, play {{card} zu spielen} discard {{card} abzuwerfen} draw {zu ziehen} coup {der Coup fourré} pass {zu passen} extend {zu verlängern} finish {bei 700 zu beenden} other {zu geben}}',
  'mille-bornes.reason.hitting': '{card} gegen {car} zu spielen',
  'mille-bornes.reason.coup':
    'Besser als {over}: Der Coup mit {safety} bringt 300 Punkte und wehrt das Hindernis ab',
  'mille-bornes.reason.finish':
    'Besser als {over}: So sicherst du dir {points, number} Punkte{wins, select, true { und gewinnst das {length, select, race {Rennen} other {Match}}} other {, von denen sonst {atRisk, number} in Gefahr wären}}',
  'mille-bornes.reason.finishing-loses':
    'Besser als {over}, denn damit wäre das {length, select, race {Rennen} other {Match}} verloren',
  'mille-bornes.reason.extend':
    'Besser als {over}: 1000 zu erreichen bringt {gain, number} Punkte mehr{milesInHand, plural, =0 {, auch wenn du noch keine Kilometer dafür hast} other {, und du hast # der 300\u00a0km auf der Hand}}',
  'mille-bornes.reason.reaches-target':
    'Besser als {over}: So kommst du auf genau {target}\u00a0km',
  'mille-bornes.reason.waits-for-delay':
    'Besser als schon jetzt {over}: Die Ankunft bringt 300 Punkte mehr, sobald {drawCount, plural, one {die letzte Karte gezogen ist} other {die letzten # Karten gezogen sind}}',
  'mille-bornes.reason.keeps-safe-trip':
    'Besser als {over}, denn das kostet die 300 Punkte für die sichere Fahrt',
  'mille-bornes.reason.keeps-exact-finish':
    'Besser als {over}: So behältst du genau die {milesLeft}\u00a0km, die du brauchst',
  'mille-bornes.reason.more-miles':
    'Besser als {over}: So kommst du in diesem Zug {miles}\u00a0km weiter',
  'mille-bornes.reason.gets-rolling':
    'Besser als {over}: So kommst du sofort in Fahrt{milesInHand, plural, =0 {} other {, mit #\u00a0km auf der Hand}}',
  'mille-bornes.reason.clears-hazard':
    'Besser als {over}, denn dann bliebe {hazard} auf deinem Auto liegen',
  'mille-bornes.reason.lifts-limit': 'Besser als {over}, denn dann bliebe dein Tempolimit bestehen',
  'mille-bornes.reason.keeps-for-coup':
    'Besser als {over}: Zurückgehalten kann {safety} einen Coup fourré für 300 Punkte bringen, und {hazardsUnseen, plural, one {# passendes Hindernis ist} other {# passende Hindernisse sind}} noch ungesehen',
  'mille-bornes.reason.no-coup-left':
    'Besser als {over}: {safety} bringt dir einen weiteren Zug und kann kein Coup fourré mehr werden',
  'mille-bornes.reason.extra-turn': 'Besser als {over}: {safety} bringt dir einen weiteren Zug',
  'mille-bornes.reason.stops-rival':
    'Besser als {over}: So stoppst du {cars, plural, =2 {den Gegner} other {{car}}} {milesLeft}\u00a0km vor dem Ziel',
  'mille-bornes.reason.slows-rival':
    'Besser als {over}: So bremst du {cars, plural, =2 {den Gegner} other {{car}}} {milesLeft}\u00a0km vor dem Ziel auf 50 pro Karte',
  'mille-bornes.reason.hits-leader': 'Besser als {over}: {car} ist {lead}\u00a0km weiter',
  'mille-bornes.reason.hits-match-leader':
    'Besser als {over}: {car} hat im Match {lead, number} Punkte mehr',
  'mille-bornes.reason.no-coup-risk':
    'Besser als {over}, denn da droht ein Coup fourré, solange {safety} ungesehen ist',
  'mille-bornes.reason.scarcer-remedy':
    'Besser als {over}: Dieses Hindernis ist schwerer zu beheben, denn {remedy} ist {unseen, plural, =0 {gar nicht mehr} one {noch einmal} other {noch #-mal}} im Spiel, die andere Abhilfe {otherUnseen}-mal',
  'mille-bornes.reason.useless.past-target':
    'Besser als {over}: Mit {card} kämst du über das Ziel hinaus, die Karte nützt also nichts mehr',
  'mille-bornes.reason.useless.third-200':
    'Besser als {over}: Dein Auto hatte schon seine zwei 200er, ein dritter nützt also nichts',
  'mille-bornes.reason.useless.opponent-safe':
    'Besser als {over}: {cars, plural, =2 {Der Gegner ist} other {Beide Gegner sind}} vor {card} geschützt, die Karte nützt also nichts mehr',
  'mille-bornes.reason.useless.own-safety':
    'Besser als {over}: Dein Trumpf ersetzt {card}, die Karte nützt also nichts mehr',
  'mille-bornes.reason.useless.hazards-gone':
    'Besser als {over}: {hazard} kann dich nicht mehr treffen, also nützt {card} nichts mehr',
  'mille-bornes.reason.spare-card':
    'Besser als {over}: Jene Karte hast du nur einmal, {card} aber {copies}-mal',
  'mille-bornes.reason.keeps-needed-remedy':
    'Besser als {over}: Jene Karte hast du nur einmal, und dein Auto braucht sie',
  'mille-bornes.reason.keeps-remedy':
    'Besser als {over}: Jene Karte ist deine einzige Abhilfe gegen {hazard}, und das Hindernis ist noch {hazardsUnseen, plural, one {einmal} other {#-mal}} im Spiel',
  'mille-bornes.reason.keeps-hazard':
    'Besser als {over}: Jene Karte könnte noch einen Gegner aufhalten',
  'mille-bornes.reason.keeps-miles':
    'Besser als {over}: So behältst du {miles}\u00a0km mehr auf der Hand',
  'mille-bornes.reason.completes-more':
    'Besser als {over}: Du kamst in {percent}\u00a0% der durchgespielten Etappen ins Ziel statt in {otherPercent}\u00a0%',
  'mille-bornes.reason.rivals-complete-less':
    'Besser als {over}: Ein Gegner kam in {percent}\u00a0% der durchgespielten Etappen ins Ziel statt in {otherPercent}\u00a0%',
  'mille-bornes.reason.scores-more':
    'Besser als {over}: Die durchgespielten Etappen endeten für dich im Schnitt {points, plural, one {# Punkt} other {# Punkte}} besser',
  'mille-bornes.reason.wins-more':
    'Besser als {over}: So gewannst du {percent}\u00a0% der durchgespielten {length, select, race {Rennen} other {Matches}} statt {otherPercent}\u00a0%',
  'mille-bornes.reason.as-good': 'Der Trainer findet das nicht klar besser als {over}',
  'mille-bornes.reason.earns-bonus':
    'Besser als {over}: Du bekamst „{line}“ in {percent} % der durchgespielten Etappen statt in {otherPercent} %',
  'mille-bornes.reason.gains-miles':
    'Besser als {over}: In den durchgespielten Etappen machtest du im Mittel {miles, number} km auf den Gegner gut',
} as const;
