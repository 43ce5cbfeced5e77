export const progress = {
  'daily.mark.malatro':
    '{won, select, true {Der Experte gewann: Gewinne mit über {score, number}} other {Der Experte verlor: Gewinne, oder übertriff {score, number}}}',
  'daily.mark-long.malatro':
    '{won, select, true {Der Experte gewann: Gewinne mit über {score, number}} other {Der Experte verlor: Gewinne mehr als {progress, plural, one {# Runde} other {# Runden}}}}',
  'peak.malatro': 'Prüfungen{peak, plural, =0 {} other { · Bester Einsatz: #}}',
  'malatro.lesson.shop': 'Laden, Jokerfolge und ein Boss',
  'malatro.cue.joker':
    'Erreiche das Ziel mit Pokerblättern, und Joker helfen dabei. Nimm den Gierhals, der Karo belohnt.',
  'malatro.cue.begin': 'Du hast drei Ausspiele für 1.000 Punkte. Beginne die Runde.',
  'malatro.cue.pair':
    'Ein Ausspiel bringt Chips mal Multiplikator. Klicke auf beide Könige, und spiele das Paar aus.',
  'malatro.cue.discard':
    'Fünf einer Farbe bringen viel mehr. Wähle die vier Karten, die kein Karo sind, und wirf sie für neue ab.',
  'malatro.cue.flush':
    'Fünf Karos sind ein Flush, und dein Joker erhöht für jedes den Multiplikator. Spiele sie aus.',
  'malatro.cue.buy':
    'Im Run bezahlt jede gewonnene Runde einen Besuch im Laden. Kaufe die Kerze, die den Multiplikator um 18 erhöht.',
  'malatro.cue.order':
    'Joker wirken von links nach rechts: erst addieren, dann multiplizieren. Zieh die Kerze nach links, oder drücke auf ihr Umschalt und Links.',
  'malatro.cue.leave': 'Gespartes Geld bringt Zinsen, also verlasse den Laden.',
  'malatro.cue.boss':
    'Jede dritte Runde ist ein Boss, der eine Regel ändert. Lies die des Rebellen, und tritt dann an.',
  'malatro.cue.nines':
    'Buben, Damen und Könige zählen hier nichts, aber ein Paar löst den Zwilling aus. Spiele die beiden Neunen.',
  'malatro.instead.joker':
    'In einer eigenen Partie ginge jeder Joker. Zu diesen Karten passt der Gierhals.',
  'malatro.instead.pair': 'Spiele nur die beiden Könige aus, und behalte deine Karos für später.',
  'malatro.instead.discard':
    'Abwerfen kostet kein Ausspiel. Wirf alle vier anderen Karten ab, dann kommt am ehesten ein Karo.',
  'malatro.instead.flush': 'Nichts bringt hier so viel wie alle fünf Karos zusammen.',
  'malatro.instead.buy': 'Als Nächstes kommt der Boss, und die Kerze macht dich stark genug dafür.',
  'malatro.instead.order':
    'So hat ein Paar den Multiplikator 2 × 2 + 18 = 22. Mit der Kerze vorn ist er (2 + 18) × 2 = 40.',
  'malatro.instead.leave': 'Du hast alles, was dieser Boss verlangt. Spar den Rest.',
  'malatro.instead.nines': 'Die beiden Neunen allein erreichen das Ziel. Spiele nur sie aus.',
  'malatro.lesson-end.first':
    'Du gewinnst! Das war eine Runde Klassik. Eine zweite Lernpartie zeigt den Run und seinen Laden.',
  'malatro.lesson-end.shop':
    'Du hast den Boss geschlagen! Ein Run hat acht davon, also kaufe weiter Joker, die zusammenpassen.',
  'medal.bare-hands': 'Mit bloßen Händen',
  'medal.one-play': 'Mit einem Schlag',
  'medal.first-run': 'Wer zuletzt lacht',
  'medal.high-stakes': 'Hoher Einsatz',
  'medal.big-play': 'Millionär',
  'medal-note.bare-hands': 'Gewinne Klassik ohne Joker.',
  'medal-note.one-play': 'Gewinne Klassik mit dem ersten Ausspiel.',
  'medal-note.first-run': 'Gewinne einen Run.',
  'medal-note.high-stakes': 'Gewinne einen Run mit Einsatz {goal, number}.',
  'medal-note.big-play': 'Hol {goal, number} Punkte mit einem Ausspiel.',
  'medal.challenger': 'Herausforderer',
  'medal.champion': 'Allem gewachsen',
  'medal-note.challenger': 'Gewinne {goal, number} verschiedene Prüfungen.',
  'medal-note.champion': 'Gewinne alle {goal, number} Prüfungen.',
} as const;
