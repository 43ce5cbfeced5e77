export const puzzles = {
  'puzzle.prompt.mickey-mantle': 'Finde die beste Karte.',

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
};
