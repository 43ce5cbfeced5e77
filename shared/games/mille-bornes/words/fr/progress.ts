export const progress = {
  'mille-bornes.lesson.safeties': 'Bottes, coup fourré et allonge',
  'mille-bornes.cue.roll':
    'Faites exactement 700 bornes, en piochant puis en jouant une carte par tour. Pour démarrer, cliquez sur Feu vert.',
  'mille-bornes.cue.miles': 'Vous roulez : jouez le 200 pour avancer d’autant.',
  'mille-bornes.cue.hazard':
    'Les cartes rouges sont des attaques, à poser sur la voiture adverse : jouez Feu rouge.',
  'mille-bornes.cue.remedy':
    'Une Crevaison vous arrête. Chaque attaque a sa parade : ici, la Roue de secours.',
  'mille-bornes.cue.roll-again': 'Après une parade, il faut un autre Feu vert pour repartir.',
  'mille-bornes.cue.two-hundreds': 'Jouez votre second 200 : un parcours n’en permet que deux.',
  'mille-bornes.cue.discard':
    'La Limite de vitesse ne permet que 25 et 50 : rien n’est jouable. Cliquez sur une Essence en trop pour la défausser.',
  'mille-bornes.cue.limit': 'Fin de limite vous rend votre vitesse.',
  'mille-bornes.cue.drive': 'La route est libre : faites 100 bornes.',
  'mille-bornes.cue.exactly': 'Il est interdit de dépasser, et un autre 100 fait exactement 700.',
  'mille-bornes.cue.finish':
    'À 700, vous pouvez vous arrêter ou continuer. Choisissez de finir : la course est gagnée.',
  'mille-bornes.cue.safety':
    'Une botte vous protège pour de bon, et vous fait rejouer. Avec Prioritaire, plus besoin de Feu vert.',
  'mille-bornes.cue.keep-ace':
    'Gardez votre autre botte cachée pour l’instant, et faites 200 bornes.',
  'mille-bornes.cue.coup':
    'Un Accident, et vous avez sa botte ! Répondre aussitôt, c’est un coup fourré, qui vaut 300 points.',
  'mille-bornes.cue.after-coup':
    'L’Accident est écarté, et c’est encore à vous : faites 100 bornes.',
  'mille-bornes.cue.extend':
    'Vous avez de l’avance et les 300 bornes en main : allongez à 1000 pour une prime.',
  'mille-bornes.cue.long-trip': 'Les deux voitures visent maintenant 1000 : jouez le 200.',
  'mille-bornes.cue.last': 'Un dernier 100 termine le parcours.',
  'mille-bornes.instead.no-discard':
    'Défausser gâcherait le tour, alors qu’une carte peut vous aider.',
  'mille-bornes.instead.largest':
    'Jouez la plus grande distance tant que possible : une attaque peut survenir.',
  'mille-bornes.instead.discard':
    'Vos bornes vous serviront. Vous avez deux Essences : l’une peut partir.',
  'mille-bornes.instead.finish': 'Vous n’avez pas de bornes pour l’allonge : prenez la victoire.',
  'mille-bornes.instead.keep-ace':
    'Jouez le coup indiqué, et gardez l’As du volant : il vaut plus en réponse à un Accident.',
  'mille-bornes.instead.coup': 'Si vous piochez, le coup fourré et ses 300 points sont perdus.',
  'mille-bornes.instead.extend':
    'Finir est sûr, mais avec ces cartes, 1000 est à deux tours et rapporte plus.',
  'mille-bornes.lesson-end.first':
    'Vous gagnez ! Un match enchaîne de telles manches jusqu’à 5 000 points. Une seconde partie guidée présente les bottes.',
  'mille-bornes.lesson-end.safeties':
    'Vous gagnez, avec coup fourré et allonge ! Gardez une botte tant que son attaque peut venir, et allongez si vous avez les bornes.',
  'ladder.contest.mille-bornes': 'Un match à deux, en 5 000 points.',
  'daily.mark.mille-bornes':
    '{won, select, true {L’expert a gagné : gagnez avec plus de {score, number}} other {L’expert a perdu : gagnez, ou dépassez {score, number}}}',
  'medal.two-coups': 'Double riposte',
  'medal.many-coups': 'Maître d’armes',
  'medal.long-road': 'La grande route',
  'medal.shut-out': 'Cloué au départ',
  'medal.grand-hand': 'Grand tour',
  'medal.overtaking': 'Dépassement',
  'medal-note.two-coups': 'Faites {goal, number} coups fourrés en une manche.',
  'medal-note.many-coups': 'Faites {goal, number} coups fourrés en tout.',
  'medal-note.long-road': 'Terminez {goal, number} parcours de 1000 bornes.',
  'medal-note.shut-out': 'Atteignez 700 sans qu’un adversaire ait bougé.',
  'medal-note.grand-hand': 'Marquez {goal, number} points en une manche.',
  'medal-note.overtaking': 'Gagnez un match après {goal, number} points de retard.',
} as const;
