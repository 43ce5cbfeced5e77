export const puzzles = {
  'puzzle.prompt.malatro':
    'Trouvez quoi jouer ou défausser. En Tournoi, vous pouvez d’abord déplacer les jokers.',

  'idea.joker-order': 'L’ordre des jokers',
  'lesson-of.joker-order':
    'Les jokers agissent de gauche à droite\u00a0: dans un autre ordre, les mêmes cartes peuvent rapporter plus.',
  'idea.flush-draw': 'Tirage couleur',
  'lesson-of.flush-draw':
    'Gardez les cartes d’une même couleur, et comptez combien il en reste à venir.',
  'idea.straight-draw': 'Tirage quinte',
  'lesson-of.straight-draw':
    'Gardez quatre cartes d’une quinte, et comptez les cartes à venir qui la compléteraient.',
  'idea.keeping-pairs': 'Bâtir sur une paire',
  'lesson-of.keeping-pairs':
    'Des cartes de même valeur marquent déjà, et ne peuvent que s’améliorer. Gardez-les et tirez.',
  'idea.two-ways': 'Double tirage',
  'lesson-of.two-ways': 'Gardez des cartes qui peuvent mener à plusieurs combinaisons.',
  'idea.drawing-afresh': 'Repartir à neuf',
  'lesson-of.drawing-afresh':
    'Ne gardez ni paire, ni quatre cartes d’une couleur ou d’une quinte. Ici, de nouvelles cartes promettent plus.',
  'idea.saving-a-discard': 'Épargner une défausse',
  'lesson-of.saving-a-discard':
    'Jouer apporte aussi de nouvelles cartes. Prenez ces points, et gardez vos défausses pour plus tard.',
  'idea.playing-for-later': 'Préparer la suite',
  'lesson-of.playing-for-later':
    'Un autre coup rapporte plus tout de suite, mais ce que vous gardez et piochez compte davantage pour la manche.',
};
