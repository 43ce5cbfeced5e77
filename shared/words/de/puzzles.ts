export const puzzles = {
  'command.puzzles': 'Rätsel',
  'refusal.no-puzzle':
    'Dieses Rätsel ließ sich nicht aufbauen. Versuch eine andere Art oder ein anderes Spiel.',

  'puzzles.about':
    'Jedes ist eine Stellung, in der ein Zug klar der beste ist. Nur dein erster Versuch zählt. Du bekommst Rätsel nahe deiner Wertung. Ihre Schwierigkeit ist danach geschätzt, wie lange der Computer suchen muss.',
  'puzzles.rating':
    'Wertung <b>{rating, number}</b>{isProvisional, select, true { (vorläufig)} other {}}',
  'puzzles.tally':
    '{tried, plural, =0 {Noch keins versucht} other {{solved, number} von {tried, number} gelöst}}',
  'puzzles.solve': 'Lösen',
  'puzzles.daily': 'Rätsel des Tages',
  'puzzles.mistakes': 'Deine Fehler',
  'puzzles.mistakes-note':
    'Auch die Fehler und Patzer deiner eigenen Partien werden zu Rätseln. Sie kommen wieder, bis du sie an zwei verschiedenen Tagen gelöst hast.',
  'puzzles.of-game': '{label}: {title}',

  'puzzle.title': 'Rätsel',
  'puzzle.own-title': 'Aus deiner Partie',
  'puzzle.subtitle': 'Rätsel · Wertung {rating, number}',
  'puzzle.own-subtitle': 'Rätsel · Aus deiner Partie Nr.\u00a0{deal}',
  'puzzle.own-prompt':
    'Hier hast du in einer deiner Partien danebengegriffen. Finde den besten Zug.',
  'puzzle.difficulty': 'Schwierigkeit: etwa {difficulty, number} (geschätzt)',
  'puzzle.first-try': 'Nur dein erster Versuch zählt.',
  'puzzle.unrated': 'Dieses Rätsel hast du schon versucht, daher wird es nicht gewertet.',
  'puzzle.rated':
    '{solved, select, true {Gelöst.} other {Nicht gelöst.}} Deine Wertung geht von {before, number} auf <b>{after, number}</b>.',
  'puzzle.own-missed': 'Nicht gelöst. Es kommt morgen wieder.',
  'puzzle.own-solved': 'Gelöst. Es kommt an einem anderen Tag noch einmal.',
  'puzzle.own-learnt': 'An zwei verschiedenen Tagen gelöst, also kommt es nicht wieder.',
  'puzzle.sequel': 'Danach: {move}.',
  'puzzle.next': 'Weiter',

  'glance.cost':
    'Du hast das Tagesspiel {game} nicht begonnen. Es zählt also nicht, und eine Siegesserie bleibt bestehen.{isFirst, select, true { Dein erster Versuch ist aber verbraucht. Das beendet eine Tagesserie.} other {}}',
  'glance.demo': 'Du kannst die Demo stoppen und weiterspielen, aber das zählt nicht.',

  'daily.thinking': 'Der Experte versucht diese Karten\u00a0…',
  'daily.verdict.beaten':
    'Marke übertroffen{helped, select, true {, mit Hilfe} other {}}: {expert}',
  'daily.verdict.matched': 'Marke erreicht{helped, select, true {, mit Hilfe} other {}}: {expert}',
  'daily.verdict.unbeaten':
    'Die Marke steht{helped, select, true {, trotz Hilfe} other {}}: {expert}',
} as const;
