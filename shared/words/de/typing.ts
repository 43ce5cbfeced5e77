export const typing = {
  'typing.title': 'Was du eintippen kannst',
  'typing.tip': 'Tippe „hilfe“, um zu sehen, was du eintippen kannst.',
  'typing.any-game': 'In jedem Spiel',
  'typing.words': 'Eingabe',
  'typing.meaning': 'Wirkung',
  'typing.word.continue': 'Fortfahren, wie mit Enter allein',
  'typing.word.random': 'Eine zufällige Karte spielen',
  'typing.word.undo': 'Deine letzte Entscheidung zurücknehmen',
  'typing.word.redo': 'Sie wiederholen',
  'typing.word.hint': 'Nach dem besten Zug fragen',
  'typing.word.show': 'Den Vorhang öffnen, wenn mehrere mitspielen',
  'typing.word.help': 'Diese Liste zeigen',

  'refusal.stray-sign':
    'Ein Zug hat kein Minus, keinen Bereich und keinen Dezimalpunkt. Lass das Zeichen weg.',

  'deal-number.negative': 'Eine Spielnummer hat kein Minus: Die erste ist 0.',
  'deal-number.fraction':
    'Das sieht nach einer Kommazahl aus. Eine Spielnummer ist eine ganze Zahl wie 1234.',
  'deal-number.date': 'Das ist ein Datum. Das Tagesspiel dieses Tages hat die Nummer {number}.',
} as const;
