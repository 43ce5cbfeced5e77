export const ideas = {
  'puzzle.prompt.mickey-mantle': 'Trouvez la meilleure carte à jouer.',
  'idea.blocking': 'Le blocage',
  'lesson-of.blocking':
    'Retenez une carte que seuls les autres attendent. Leurs cartes restent bloquées pendant que vous jouez les vôtres.',
  'why.blocking':
    'Qui ne peut pas jouer saute son tour, et chaque tour sauté est un tour que vous lui prenez.',
  'unless.blocking':
    'Il faudra bien poser cette carte. Si vos propres cartes sont derrière elle, la retenir vous bloque aussi.',
  'idea.opening-a-suit': 'Ouvrir une couleur',
  'lesson-of.opening-a-suit':
    'Un sept aide tout le monde, mais sans lui vos cartes de cette couleur ne peuvent pas être posées.',
  'why.opening-a-suit':
    'Un roi ou un deux est loin de son sept. Il faut plusieurs tours aux autres pour y arriver\u00a0: lancez-les tôt.',
  'unless.opening-a-suit':
    'Si vous n’avez que le sept et ses voisines, la couleur sert surtout aux autres. Laissez-la fermée.',
  'idea.own-way': 'Dégager sa voie',
  'lesson-of.own-way':
    'Il vous faut les cartes des autres pour atteindre les vôtres\u00a0: laissez-leur le temps de les jouer.',
  'why.own-way':
    'Les autres ne posent les cartes qu’il vous faut que faute de mieux. Plus tôt la voie est ouverte, plus tôt ils y sont forcés.',
  'unless.own-way':
    'Si vous avez toutes les cartes de la voie, elle peut attendre\u00a0: personne ne peut vous la barrer.',
  'idea.which-way-first': 'Quelle voie d’abord',
  'lesson-of.which-way-first':
    'Quand vos cartes attendent sur plusieurs voies, ouvrez d’abord celle qui demande le plus de cartes aux autres.',
  'why.which-way-first':
    'On ne gagne qu’avec sa dernière carte\u00a0: c’est la voie la plus lente qui fixe votre allure.',
  'unless.which-way-first':
    'Une voie courte peut passer avant si la longue libère beaucoup de cartes chez les autres, ou si leurs tours sautés montrent qu’elle est bloquée.',
  'idea.waiting-move': 'Le coup d’attente',
  'lesson-of.waiting-move':
    'Si aucune de vos voies ne presse, jouez la carte qui change le moins de choses pour les autres.',
  'why.waiting-move':
    'Cela ne vous coûte rien, et un autre devra peut-être ouvrir la voie qu’il vous faut.',
  'unless.waiting-move':
    'Si l’une de vos cartes est encore loin de la table, attendre lui fait perdre les tours dont elle a besoin.',
  'idea.endgame': 'Les dernières cartes',
  'lesson-of.endgame':
    'Avec peu de cartes, comptez les tours. Ordonnez vos cartes pour ne jamais sauter, et posez en dernier celle qu’attend un rival.',
  'why.endgame': 'Un seul tour sauté, le vôtre ou le sien, décide maintenant de la partie.',
  'unless.endgame':
    'Si votre dernière carte dépend d’une des siennes, il faut le laisser la jouer, quoi que cela libère.',
} as const;
