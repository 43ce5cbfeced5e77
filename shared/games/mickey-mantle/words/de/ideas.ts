export const ideas = {
  'puzzle.prompt.mickey-mantle': 'Finde die beste Karte.',
  'idea.blocking': 'Mauern',
  'lesson-of.blocking':
    'Halte eine Karte zurück, auf die nur die anderen warten. Ihre Karten stecken fest, während du deine spielst.',
  'why.blocking':
    'Wer nicht legen kann, setzt aus, und jedes Aussetzen ist ein Zug Vorsprung für dich.',
  'unless.blocking':
    'Am Ende musst du die Karte doch legen. Liegen eigene Karten dahinter, blockierst du auch dich selbst.',
  'idea.opening-a-suit': 'Eine Farbe eröffnen',
  'lesson-of.opening-a-suit':
    'Eine Sieben hilft allen, aber ohne sie wirst du deine eigenen Karten dieser Farbe nicht los.',
  'why.opening-a-suit':
    'Ein König oder eine Zwei liegt weit von der Sieben. Die anderen brauchen mehrere Züge bis dorthin, also lass sie früh beginnen.',
  'unless.opening-a-suit':
    'Hast du nur die Sieben und ihre Nachbarn, nützt die Farbe vor allem den anderen. Halte sie geschlossen.',
  'idea.own-way': 'Den Weg frei machen',
  'lesson-of.own-way':
    'Du brauchst fremde Karten, um an deine eigenen zu kommen. Gib den anderen also rechtzeitig Gelegenheit, sie zu spielen.',
  'why.own-way':
    'Die anderen legen die Karten, die du brauchst, erst wenn sie nichts Besseres haben. Je früher der Weg offen ist, desto eher ist es so weit.',
  'unless.own-way':
    'Hast du alle Karten des Weges selbst, kann er warten: Niemand kann ihn dir versperren.',
  'idea.which-way-first': 'Welcher Weg zuerst',
  'lesson-of.which-way-first':
    'Warten deine Karten an mehreren Wegen, öffne zuerst den, der die meisten fremden Karten braucht.',
  'why.which-way-first':
    'Du gewinnst erst mit der letzten Karte, also bestimmt dein langsamster Weg das Tempo.',
  'unless.which-way-first':
    'Ein kurzer Weg kann vorgehen, wenn der lange den anderen viele Karten freigibt oder ihr Aussetzen zeigt, dass er stockt.',
  'idea.waiting-move': 'Ein Wartezug',
  'lesson-of.waiting-move':
    'Eilt keiner deiner Wege, spiele die Karte, die für die anderen am wenigsten ändert.',
  'why.waiting-move':
    'Das kostet dich nichts, und vielleicht muss jemand anders den Weg öffnen, den du brauchst.',
  'unless.waiting-move':
    'Ist eine deiner Karten noch weit vom Tisch entfernt, fehlen ihr später die verwarteten Züge.',
  'idea.endgame': 'Die letzten Karten',
  'lesson-of.endgame':
    'Zähle bei wenigen Karten die Züge. Ordne sie so, dass du nie aussetzt, und lege zuletzt die Karte, auf die ein Gegner wartet.',
  'why.endgame': 'Ein einziges Aussetzen, deines oder seines, entscheidet jetzt das Spiel.',
  'unless.endgame':
    'Braucht deine letzte Karte eine von ihm, musst du ihn sie legen lassen, was immer das freigibt.',
} as const;
