export const typing = {
  'deal-number.negative': 'Eine Spielnummer hat kein Minus: Die erste ist 0.',
  'deal-number.fraction':
    'Das sieht nach einer Kommazahl aus. Eine Spielnummer ist eine ganze Zahl wie 1234.',
  'deal-number.date': 'Das ist ein Datum. Das Tagesspiel dieses Tages hat die Nummer {number}.',
} as const;
