export const typing = {
  'deal-number.negative': 'Un numéro de donne n’a pas de signe moins\u00a0: le premier est 0.',
  'deal-number.fraction':
    'On dirait un nombre à virgule. Un numéro de donne est un nombre entier, comme 1234.',
  'deal-number.date': 'C’est une date. La donne de ce jour-là porte le numéro {number}.',
} as const;
