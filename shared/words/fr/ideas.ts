export const ideas = {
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
  'idea.extension': 'L’allonge',
  'lesson-of.extension':
    'Comparez les points assurés à 700 avec ce que vos cartes, et celles de la pioche, peuvent donner d’ici 1000.',
  'idea.saving-a-coup': 'Guetter le coup fourré',
  'lesson-of.saving-a-coup':
    'Une botte rapporte plus en coup fourré. Gardez-la en main tant que son attaque peut encore venir.',
  'idea.safety-now': 'L’heure de la botte',
  'lesson-of.safety-now':
    'Une botte en main ne rapporte rien tant qu’elle n’est pas jouée. Ici, elle vaut plus que l’espoir d’un coup fourré.',
  'idea.attack': 'Attaquer d’abord',
  'lesson-of.attack':
    'Vous pourriez vous occuper de votre voiture, mais il est plus urgent de retarder l’autre.',
  'idea.driving-on': 'Tracer sa route',
  'lesson-of.driving-on': 'Vous pourriez attaquer, mais vos propres bornes sont plus urgentes.',
  'idea.counting-miles': 'Compter les bornes',
  'lesson-of.counting-miles':
    'La plus longue étape n’est pas toujours la meilleure. Pensez à tomber juste à l’arrivée, et aux primes que coûte un 200.',
  'idea.holding-back': 'Savoir attendre',
  'lesson-of.holding-back':
    'Rien n’oblige à poser une carte jouable. Ici, une défausse vous sert mieux.',
  'idea.what-to-discard': 'Que jeter',
  'lesson-of.what-to-discard':
    'Pensez à ce qui peut encore arriver dans cette manche, et jetez la carte qui a le moins de chances de servir.',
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
} as const;
