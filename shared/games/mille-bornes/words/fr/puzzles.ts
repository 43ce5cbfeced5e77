export const puzzles = {
  'puzzle.prompt.mille-bornes': 'Trouvez le meilleur coup.',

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
};
