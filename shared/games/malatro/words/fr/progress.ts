export const progress = {
  'daily.mark.malatro':
    '{won, select, true {L’expert a gagné\u00a0: gagnez avec plus de {score, number}} other {L’expert a perdu\u00a0: gagnez, ou dépassez {score, number}}}',
  'daily.mark-long.malatro':
    '{won, select, true {L’expert a gagné\u00a0: gagnez avec plus de {score, number}} other {L’expert a perdu\u00a0: gagnez plus de {progress, plural, one {# manche} other {# manches}}}}',
  'peak.malatro': 'Défis{peak, plural, =0 {} other { · Meilleure mise\u00a0: #}}',
  'malatro.lesson.shop': 'Boutique, ordre des jokers et boss',
  'malatro.cue.joker':
    'Atteignez l’objectif avec des mains de poker, aidé par des jokers. Prenez le Joker cupide, qui récompense les carreaux.',
  'malatro.cue.begin': 'Vous avez trois coups pour marquer 1\u00a0000. Commencez la manche.',
  'malatro.cue.pair':
    'Un coup rapporte ses jetons fois son multiplicateur. Cliquez sur les deux rois, puis jouez la paire.',
  'malatro.cue.discard':
    'Cinq cartes d’une couleur valent bien plus. Sélectionnez les quatre qui ne sont pas des carreaux, et défaussez-les.',
  'malatro.cue.flush':
    'Cinq carreaux font une couleur, et votre joker augmente le multiplicateur pour chacun. Jouez-les.',
  'malatro.cue.buy':
    'En Tournoi, chaque manche gagnée paie une visite à la boutique. Achetez la Bougie, qui ajoute 18 au multiplicateur.',
  'malatro.cue.order':
    'Les jokers agissent de gauche à droite\u00a0: ajoutez d’abord, multipliez ensuite. Glissez la Bougie à gauche, ou faites Maj et Gauche dessus.',
  'malatro.cue.leave': 'L’argent gardé rapporte des intérêts\u00a0: quittez la boutique.',
  'malatro.cue.boss':
    'Une manche sur trois est un boss, qui change une règle. Lisez celle du Rebelle, puis affrontez-le.',
  'malatro.cue.nines':
    'Valets, dames et rois ne valent rien ici, mais une paire déclenche les Jumeaux. Jouez les deux neuf.',
  'malatro.instead.joker':
    'Tout joker irait dans une vraie partie. Ces cartes-ci conviennent au Joker cupide.',
  'malatro.instead.pair': 'Jouez seulement les deux rois, et gardez vos carreaux pour la suite.',
  'malatro.instead.discard':
    'Défausser ne coûte aucun coup. Jetez les quatre autres cartes, pour mieux trouver un carreau.',
  'malatro.instead.flush': 'Rien ici ne rapporte autant que les cinq carreaux ensemble.',
  'malatro.instead.buy':
    'Le boss arrive, et c’est la Bougie qui vous donnera la force de le battre.',
  'malatro.instead.order':
    'Dans cet ordre, une paire multiplie par 2 × 2 + 18 = 22. Avec la Bougie d’abord, par (2 + 18) × 2 = 40.',
  'malatro.instead.leave': 'Vous avez tout ce qu’il faut pour ce boss\u00a0: gardez le reste.',
  'malatro.instead.nines': 'Les deux neuf suffisent à atteindre l’objectif\u00a0: ne jouez qu’eux.',
  'malatro.lesson-end.first':
    'Vous gagnez\u00a0! C’était une manche en Classique. Une seconde partie guidée présente le Tournoi et sa boutique.',
  'malatro.lesson-end.shop':
    'Vous avez battu le boss\u00a0! Un Tournoi en compte huit\u00a0: continuez d’acheter des jokers qui vont ensemble.',
  'medal.bare-hands': 'À mains nues',
  'medal.one-play': 'Du premier coup',
  'medal.first-run': 'Le dernier mot',
  'medal.high-stakes': 'Gros jeu',
  'medal.big-play': 'Millionnaire',
  'medal-note.bare-hands': 'Gagnez en Classique sans joker.',
  'medal-note.one-play': 'Gagnez en Classique dès le premier coup.',
  'medal-note.first-run': 'Gagnez un Tournoi.',
  'medal-note.high-stakes': 'Gagnez un Tournoi à la mise {goal, number}.',
  'medal-note.big-play': 'Marquez {goal, number} en un seul coup.',
  'medal.challenger': 'Challenger',
  'medal.champion': 'À toute épreuve',
  'medal-note.challenger': 'Gagnez {goal, number} défis différents.',
  'medal-note.champion': 'Gagnez les {goal, number} défis.',
} as const;
