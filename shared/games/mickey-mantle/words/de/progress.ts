export const progress = {
  'mickey-mantle.cue.seven':
    'Werde zuerst alle Karten los. Nur eine Sieben eröffnet eine Reihe, also klicke auf die 7♣.',
  'mickey-mantle.cue.outward':
    'Eine Reihe wächst von der Sieben nach außen, Karte für Karte. Deine 6♣ passt also.',
  'mickey-mantle.cue.any-row':
    'Du darfst an jede Reihe anlegen, egal wer sie eröffnet hat: Spiele die 6♥.',
  'mickey-mantle.cue.own-way':
    'Jetzt passen zwei Karten. Nimm die 5♥, denn sie führt zu deiner 3♥ und deinem A♥.',
  'mickey-mantle.cue.only-one': 'Nur die angehobene Karte passt, also spiele sie.',
  'mickey-mantle.cue.skipped':
    'Eben passte nichts, also hast du ausgesetzt. Geh jetzt mit der 3♥ weiter auf dein Ass zu.',
  'mickey-mantle.cue.ace':
    'Ein Ass passt an beide Enden seiner Reihe und hilft sonst niemandem: Spiele das A♥.',
  'mickey-mantle.cue.must-play':
    'Deine 9♦ hat die anderen aufgehalten, aber wer legen kann, muss legen.',
  'mickey-mantle.cue.high-end':
    'Dein A♠ kann auf den König folgen. Schick Pik mit der 10♠ in diese Richtung.',
  'mickey-mantle.cue.last': 'Spiele deine letzte Karte, dann bist du fertig.',
  'mickey-mantle.instead.own-way':
    'Die Karte kann warten. Deine kleinen Herzen brauchen die anderen, also fang mit ihnen an.',
  'mickey-mantle.instead.blocking':
    'Behalte die 9♦, solange es geht: Alle höheren Karos hängen dahinter fest.',
  'mickey-mantle.instead.high-end': 'Die 10♦ hilft nur den anderen. Die 10♠ bringt dein Ass näher.',
  'mickey-mantle.lesson-end.first':
    'Du gewinnst! Bahne deinen fernen Karten den Weg, und halte zurück, was die anderen brauchen.',
  'ladder.contest.mickey-mantle':
    'Drei Spiele zu dritt: Wer insgesamt die wenigsten Karten behält, gewinnt.',
  'daily.mark.mickey-mantle':
    '{won, select, true {Der Experte gewann: Gewinne, um gleichzuziehen} other {Der Experte verlor: {score, plural, one {Gewinne} other {Gewinne, oder behalte unter # Karten}}}}',
  'medal.never-stuck': 'Nie festgesessen',
  'medal.no-seven': 'Wer braucht Siebenen?',
  'medal.late-bloomer': 'Gut Ding will Weile',
  'medal.runaway': 'Auf und davon',
  'medal.sweep': 'Durchmarsch',
  'medal-note.never-stuck': 'Gewinne {goal, number} Spiele, ohne einmal auszusetzen.',
  'medal-note.no-seven': 'Gewinne ein Spiel ohne eine Sieben auf der Hand.',
  'medal-note.late-bloomer': 'Gewinne ein Spiel, in dem du {goal, number}-mal ausgesetzt hast.',
  'medal-note.runaway': 'Gewinne ein Spiel, während jeder Gegner noch {goal, number} Karten hält.',
  'medal-note.sweep': 'Werde in jedem Spiel eines Matches zuerst fertig.',
} as const;
