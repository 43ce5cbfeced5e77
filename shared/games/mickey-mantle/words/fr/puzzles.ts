export const puzzles = {
  'puzzle.prompt.mickey-mantle': 'Trouvez la meilleure carte à jouer.',

  'idea.blocking': 'Le blocage',
  'lesson-of.blocking':
    'Retenez une carte que seuls les autres attendent. Leurs cartes restent bloquées pendant que vous jouez les vôtres.',
  'idea.opening-a-suit': 'Ouvrir une couleur',
  'lesson-of.opening-a-suit':
    'Un sept aide tout le monde, mais sans lui vos cartes de cette couleur ne peuvent pas être posées.',
  'idea.own-way': 'Dégager sa voie',
  'lesson-of.own-way':
    'Il vous faut les cartes des autres pour atteindre les vôtres\u00a0: laissez-leur le temps de les jouer.',
  'idea.which-way-first': 'Quelle voie d’abord',
  'lesson-of.which-way-first':
    'Vos cartes attendent sur plusieurs voies. Ouvrez celle qui peut le moins attendre.',
  'idea.waiting-move': 'Le coup d’attente',
  'lesson-of.waiting-move':
    'La voie vers vos autres cartes peut attendre un tour. Jouez d’abord une carte qui ne sert pas à l’ouvrir.',
  'idea.endgame': 'Les dernières cartes',
  'lesson-of.endgame':
    'Quelqu’un a presque fini, et vous aussi. L’ordre de vos dernières cartes décide qui finira en premier.',
};
