export const ideas = {
  'idea.blocking': 'Mauern',
  'lesson-of.blocking':
    'Halte eine Karte zurück, auf die nur die anderen warten. Ihre Karten stecken fest, während du deine spielst.',
  'idea.opening-a-suit': 'Eine Farbe eröffnen',
  'lesson-of.opening-a-suit':
    'Eine Sieben hilft allen, aber ohne sie wirst du deine eigenen Karten dieser Farbe nicht los.',
  'idea.own-way': 'Den Weg frei machen',
  'lesson-of.own-way':
    'Du brauchst fremde Karten, um an deine eigenen zu kommen. Gib den anderen also rechtzeitig Gelegenheit, sie zu spielen.',
  'idea.which-way-first': 'Welcher Weg zuerst',
  'lesson-of.which-way-first':
    'Deine Karten warten an mehreren Wegen. Öffne den Weg, der am wenigsten Aufschub duldet.',
  'idea.waiting-move': 'Ein Wartezug',
  'lesson-of.waiting-move':
    'Der Weg zu deinen übrigen Karten kann einen Zug warten. Spiele zuerst eine Karte, die du nicht brauchst, um ihn zu öffnen.',
  'idea.endgame': 'Die letzten Karten',
  'lesson-of.endgame':
    'Jemand ist fast fertig, und du auch. Die Reihenfolge deiner letzten Karten entscheidet, wer es zuerst schafft.',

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
} as const;
