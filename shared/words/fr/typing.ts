export const typing = {
  'typing.title': 'Ce que vous pouvez taper',
  'typing.tip': 'Tapez «\u00a0aide\u00a0» pour voir ce que vous pouvez taper.',
  'typing.any-game': 'Dans tous les jeux',
  'typing.words': 'Tapez',
  'typing.meaning': 'Pour',
  'typing.word.continue': 'Continuer, comme avec Entrée seule',
  'typing.word.random': 'Jouer une carte au hasard',
  'typing.word.undo': 'Revenir sur votre dernière décision',
  'typing.word.redo': 'La rétablir',
  'typing.word.hint': 'Demander le meilleur coup',
  'typing.word.show': 'Lever le rideau, quand vous jouez à plusieurs',
  'typing.word.help': 'Voir cette liste',

  'refusal.stray-sign':
    'Un coup n’a ni signe moins, ni intervalle, ni point décimal. Retapez-le sans ce signe.',

  'deal-number.negative': 'Un numéro de donne n’a pas de signe moins\u00a0: le premier est 0.',
  'deal-number.fraction':
    'On dirait un nombre à virgule. Un numéro de donne est un nombre entier, comme 1234.',
  'deal-number.date': 'C’est une date. La donne de ce jour-là porte le numéro {number}.',
} as const;
