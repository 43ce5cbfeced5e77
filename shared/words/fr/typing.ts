export const typing = {
  'refusal.stray-sign':
    'Un coup n’a ni signe moins, ni intervalle, ni point décimal. Retapez-le sans ce signe.',
  'malatro.refusal.named-too-often':
    'Vous avez nommé {card} trop de fois\u00a0: il n’y en a {count, plural, one {qu’un exemplaire} other {que # exemplaires}} à choisir.',

  'deal-number.negative': 'Un numéro de donne n’a pas de signe moins\u00a0: le premier est 0.',
  'deal-number.fraction':
    'On dirait un nombre à virgule. Un numéro de donne est un nombre entier, comme 1234.',
  'deal-number.date': 'C’est une date. La donne de ce jour-là porte le numéro {number}.',
} as const;
