export const puzzles = {
  'puzzle.prompt.malatro':
    'Finde das beste Ausspiel oder den besten Abwurf. In einem Run darfst du vorher Joker verschieben.',

  'idea.joker-order': 'Jokerreihenfolge',
  'lesson-of.joker-order':
    'Joker wirken von links nach rechts. In anderer Reihenfolge können sie aus denselben Karten mehr herausholen.',
  'idea.flush-draw': 'Auf Flush ziehen',
  'lesson-of.flush-draw': 'Behalte die Karten einer Farbe und zähle, wie viele davon noch kommen.',
  'idea.straight-draw': 'Auf Straße ziehen',
  'lesson-of.straight-draw':
    'Behalte vier Karten einer Straße und zähle, wie viele noch kommen, die sie vollenden.',
  'idea.keeping-pairs': 'Auf ein Paar bauen',
  'lesson-of.keeping-pairs':
    'Karten gleichen Werts punkten schon jetzt und können nur besser werden. Behalte sie und ziehe dazu.',
  'idea.two-ways': 'Zwei Eisen im Feuer',
  'lesson-of.two-ways': 'Behalte Karten, aus denen mehr als eine Kombination werden kann.',
  'idea.drawing-afresh': 'Neu ziehen',
  'lesson-of.drawing-afresh':
    'Behalte kein Paar und keine vier Karten eines Flushs oder einer Straße. Neue Karten versprechen hier mehr.',
  'idea.saving-a-discard': 'Einen Abwurf sparen',
  'lesson-of.saving-a-discard':
    'Auch ein Ausspiel bringt neue Karten. Nimm die Punkte jetzt mit und heb dir die Abwürfe für später auf.',
  'idea.playing-for-later': 'Für später spielen',
  'lesson-of.playing-for-later':
    'Ein anderes Ausspiel bringt jetzt mehr, aber für die Runde ist wichtiger, was du behältst und ziehst.',
};
