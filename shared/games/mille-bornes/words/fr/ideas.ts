export const ideas = {
  'puzzle.prompt.mille-bornes': 'Trouvez le meilleur coup.',
  'idea.extension': 'L’allonge',
  'lesson-of.extension':
    'Comparez les points assurés à 700 avec ce que vos cartes, et celles de la pioche, peuvent donner d’ici 1000.',
  'why.extension':
    'L’allonge remet en jeu la prime du parcours pour 300 bornes de plus. Elle paie si vous en avez la plupart en main et que l’autre voiture est loin.',
  'unless.extension':
    'En fin de partie, le résultat compte plus que les points\u00a0: terminez si cela gagne, allongez si cela perd.',
  'idea.saving-a-coup': 'Guetter le coup fourré',
  'lesson-of.saving-a-coup':
    'Une botte rapporte plus en coup fourré. Gardez-la en main tant que son attaque peut encore venir.',
  'why.saving-a-coup':
    'Un coup fourré ajoute 300 points et annule l’attaque. D’ici là, la botte ne vous coûte qu’une place en main.',
  'unless.saving-a-coup':
    'Quand toutes ses attaques sont passées, ou que la manche va finir, il n’y a plus rien à attendre.',
  'idea.safety-now': 'L’heure de la botte',
  'lesson-of.safety-now':
    'Posez une botte quand elle relance votre voiture, quand aucun coup fourré n’est plus possible, ou quand la manche peut finir.',
  'why.safety-now': 'En main, une botte ne rapporte rien. Posée, elle marque et vous fait rejouer.',
  'unless.safety-now':
    'En début de manche, si vous roulez et que ses attaques sont à venir, le coup fourré vaut l’attente.',
  'idea.attack': 'Attaquer d’abord',
  'lesson-of.attack': 'Si un rival roule et que vous pouvez l’arrêter, faites-le avant d’avancer.',
  'why.attack':
    'Une attaque vous coûte un tour. Elle lui coûte au moins une carte, et souvent bien des tours pour la trouver.',
  'unless.attack':
    'Avancez d’abord si vous pouvez finir le parcours, ou si l’attaque le gênerait à peine.',
  'idea.driving-on': 'Tracer sa route',
  'lesson-of.driving-on': 'Tant que votre voiture roule, posez des bornes.',
  'why.driving-on':
    'Les bornes posées comptent et personne ne peut les reprendre. Vous pouvez être arrêté dès le tour suivant.',
  'unless.driving-on': 'Arrêtez d’abord un rival qui roule et finirait avant vous.',
  'idea.counting-miles': 'Compter les bornes',
  'lesson-of.counting-miles':
    'Avancez avec vos plus longues étapes, mais prévoyez de tomber juste à l’arrivée, et pensez au prix d’un premier 200.',
  'why.counting-miles':
    'Les petites étapes passent sous une limite de vitesse et à l’arrivée\u00a0: elles restent utiles. Un parcours sans 200 rapporte 300 de plus.',
  'unless.counting-miles': 'Quand un rival est près du but, la vitesse vaut plus que toute prime.',
  'idea.holding-back': 'Savoir attendre',
  'lesson-of.holding-back':
    'Rien n’oblige à poser une carte jouable. Gardez celle qui servira mieux plus tard, et défaussez.',
  'why.holding-back':
    'Un 200 peut coûter une prime, une petite étape peut gâcher une arrivée juste, et la dernière carte rapporte 300 de plus une fois la pioche vide.',
  'unless.holding-back':
    'Chaque tour d’attente laisse à un rival le temps de vous arrêter, ou de finir avant vous.',
  'idea.what-to-discard': 'Que jeter',
  'lesson-of.what-to-discard':
    'Pensez à ce qui peut encore arriver dans cette manche, et jetez la carte qui a le moins de chances de servir.',
  'why.what-to-discard':
    'Certaines cartes ne pourront plus jamais servir, et une parade en double sert rarement. Les jeter ne coûte rien.',
  'unless.what-to-discard':
    'Gardez votre seul Feu vert, et une parade dont l’attaque est encore à venir, même s’ils ne servent pas tout de suite.',
  'idea.getting-going': 'Repartir',
  'lesson-of.getting-going':
    'Si votre voiture est arrêtée ou ralentie et que vous avez la carte qu’il faut, jouez-la.',
  'why.getting-going':
    'À l’arrêt, on ne marque rien, et la main se remplit de bornes impossibles à poser.',
  'unless.getting-going':
    'Sans bornes en main, rien ne presse, et arrêter un rival sur le point de finir passe avant.',
  'idea.which-hazard': 'Choisir son attaque',
  'lesson-of.which-hazard': 'Choisissez l’attaque la plus dure à parer, et visez celui qui mène.',
  'why.which-hazard':
    'Une panne demande sa parade puis un Feu vert\u202f; un Feu rouge ne demande que le Feu vert, et une limite n’arrête personne.',
  'unless.which-hazard':
    'Une attaque dont vous n’avez pas vu la botte risque un coup fourré. Si vous avez la botte, elle ne risque rien.',
} as const;
