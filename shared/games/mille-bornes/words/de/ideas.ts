export const ideas = {
  'puzzle.prompt.mille-bornes': 'Finde den besten Zug.',
  'idea.extension': 'Die Verlängerung',
  'lesson-of.extension':
    'Wäge die bei 700 sicheren Punkte gegen das ab, was deine Karten und der Reststapel bis 1000 bringen können.',
  'why.extension':
    'Die Verlängerung setzt die Zielprämie für 300 weitere Kilometer aufs Spiel. Sie lohnt, wenn du die meisten davon hältst und das andere Auto weit zurückliegt.',
  'unless.extension':
    'Gegen Ende der Partie zählt das Ergebnis mehr als die Punkte: Beende, wenn das gewinnt, und verlängere, wenn es verliert.',
  'idea.saving-a-coup': 'Auf den Coup warten',
  'lesson-of.saving-a-coup':
    'Ein Trumpf bringt als Coup fourré mehr. Behalte ihn auf der Hand, solange sein Hindernis noch kommen kann.',
  'why.saving-a-coup':
    'Ein Coup bringt 300 Punkte mehr und wirft das Hindernis ab. Bis dahin kostet der Trumpf nur einen Platz auf der Hand.',
  'unless.saving-a-coup':
    'Sind alle seine Hindernisse weg oder endet die Etappe gleich, gibt es nichts mehr abzuwarten.',
  'idea.safety-now': 'Zeit für den Trumpf',
  'lesson-of.safety-now':
    'Spiele einen Trumpf, wenn er dein Auto flottmacht, kein Coup mehr möglich ist oder die Etappe enden kann.',
  'why.safety-now':
    'Auf der Hand bringt ein Trumpf nichts. Gespielt bringt er Punkte und einen weiteren Zug.',
  'unless.safety-now':
    'Früh in der Etappe, wenn du fährst und seine Hindernisse noch kommen, lohnt das Warten auf den Coup.',
  'idea.attack': 'Zuerst angreifen',
  'lesson-of.attack':
    'Fährt ein Gegner und du kannst ihn anhalten, tu das, bevor du selbst fährst.',
  'why.attack':
    'Ein Hindernis kostet dich einen Zug. Ihn kostet es mindestens eine Karte und oft viele Züge, bis er sie findet.',
  'unless.attack': 'Fahre zuerst, wenn du ins Ziel kommst oder das Hindernis ihn kaum bremst.',
  'idea.driving-on': 'Weiterfahren',
  'lesson-of.driving-on': 'Solange dein Auto fährt, lege Kilometer.',
  'why.driving-on':
    'Gelegte Kilometer zählen und sind dir sicher. Schon im nächsten Zug kannst du angehalten werden.',
  'unless.driving-on': 'Halte zuerst einen Gegner an, der fährt und vor dir ankäme.',
  'idea.counting-miles': 'Kilometer zählen',
  'lesson-of.counting-miles':
    'Fahre mit deinen höchsten Karten, aber plane die genaue Landung im Ziel und denke daran, was die erste 200 kostet.',
  'why.counting-miles':
    'Kleine Karten passen unter ein Tempolimit und am Ziel, bleiben also nützlich. Eine Fahrt ohne 200 bringt 300 mehr.',
  'unless.counting-miles': 'Ist ein Gegner kurz vor dem Ziel, zählt Tempo mehr als jede Prämie.',
  'idea.holding-back': 'Zurückhalten',
  'lesson-of.holding-back':
    'Eine passende Karte muss man nicht spielen. Behalte eine, die später mehr bringt, und wirf stattdessen ab.',
  'why.holding-back':
    'Eine 200 kann eine Prämie kosten, eine kleine Karte die genaue Landung, und die letzte Karte bringt bei leerem Stapel 300 mehr.',
  'unless.holding-back':
    'Jeder Zug des Wartens gibt einem Gegner die Gelegenheit, dich anzuhalten oder zuerst anzukommen.',
  'idea.what-to-discard': 'Was weg kann',
  'lesson-of.what-to-discard':
    'Überlege, was in dieser Etappe noch geschehen kann, und wirf die Karte ab, die du wohl am wenigsten brauchst.',
  'why.what-to-discard':
    'Manche Karten sind nie mehr spielbar, und eine doppelte Abhilfe braucht man selten. Sie abzuwerfen kostet nichts.',
  'unless.what-to-discard':
    'Behalte deine einzige Freie Fahrt und eine Abhilfe, deren Hindernis noch kommt, auch wenn sie jetzt nichts nützen.',
  'idea.getting-going': 'Wieder losfahren',
  'lesson-of.getting-going':
    'Steht oder schleicht dein Auto und du hast die passende Karte, spiele sie.',
  'why.getting-going':
    'Ein stehendes Auto punktet nicht, und deine Hand füllt sich mit Kilometern, die du nicht legen kannst.',
  'unless.getting-going':
    'Ohne Kilometer auf der Hand eilt es weniger, und einen Gegner kurz vor dem Ziel anzuhalten geht vor.',
  'idea.which-hazard': 'Das richtige Hindernis',
  'lesson-of.which-hazard':
    'Wähle das Hindernis, das am schwersten zu beheben ist, und triff den Führenden.',
  'why.which-hazard':
    'Eine Panne braucht ihre Abhilfe und dann Freie Fahrt, ein Stopp nur Freie Fahrt, und ein Tempolimit hält niemanden an.',
  'unless.which-hazard':
    'Ein Hindernis, dessen Trumpf du nicht gesehen hast, kann auf einen Coup fourré treffen. Hältst du den Trumpf selbst, nicht.',
} as const;
