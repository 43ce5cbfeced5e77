export const typing = {
  'refusal.stray-sign':
    'Ein Zug hat kein Minus, keinen Bereich und keinen Dezimalpunkt. Lass das Zeichen weg.',
  'malatro.refusal.named-too-often':
    'Du hast {card} zu oft genannt: Die Karte steht nur {count, plural, one {einmal} other {#-mal}} zur Wahl.',

  'deal-number.negative': 'Eine Spielnummer hat kein Minus: Die erste ist 0.',
  'deal-number.fraction':
    'Das sieht nach einer Kommazahl aus. Eine Spielnummer ist eine ganze Zahl wie 1234.',
  'deal-number.date': 'Das ist ein Datum. Das Tagesspiel dieses Tages hat die Nummer {number}.',
} as const;
