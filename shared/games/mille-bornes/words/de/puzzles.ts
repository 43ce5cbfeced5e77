export const puzzles = {
  'puzzle.prompt.mille-bornes': 'Finde den besten Zug.',

  'idea.extension': 'Die Verlängerung',
  'lesson-of.extension':
    'Wäge die bei 700 sicheren Punkte gegen das ab, was deine Karten und der Reststapel bis 1000 bringen können.',
  'idea.saving-a-coup': 'Auf den Coup warten',
  'lesson-of.saving-a-coup':
    'Ein Trumpf bringt als Coup fourré mehr. Behalte ihn auf der Hand, solange sein Hindernis noch kommen kann.',
  'idea.safety-now': 'Zeit für den Trumpf',
  'lesson-of.safety-now':
    'Ein Trumpf bringt erst Punkte, wenn er gespielt ist. Hier ist das mehr wert als die Hoffnung auf einen Coup fourré.',
  'idea.attack': 'Zuerst angreifen',
  'lesson-of.attack':
    'Du könntest dich um dein eigenes Auto kümmern, aber das andere aufzuhalten ist dringender.',
  'idea.driving-on': 'Weiterfahren',
  'lesson-of.driving-on':
    'Du könntest ein Hindernis spielen, aber deine eigenen Kilometer sind dringender.',
  'idea.counting-miles': 'Kilometer zählen',
  'lesson-of.counting-miles':
    'Die höchste Karte ist nicht immer die beste. Überlege, wie du genau im Ziel landest und was eine 200 an Bonus kostet.',
  'idea.holding-back': 'Zurückhalten',
  'lesson-of.holding-back':
    'Eine passende Karte muss man nicht spielen. Hier bringt dir ein Abwurf mehr.',
  'idea.what-to-discard': 'Was weg kann',
  'lesson-of.what-to-discard':
    'Überlege, was in dieser Etappe noch geschehen kann, und wirf die Karte ab, die du wohl am wenigsten brauchst.',
};
