export const progress = {
  'mickey-mantle.cue.seven':
    'Il faut poser toutes ses cartes avant les autres. Seul un sept ouvre une rangée : cliquez sur le 7♣.',
  'mickey-mantle.cue.outward':
    'Une rangée s’étend depuis son sept, carte par carte : votre 6♣ convient.',
  'mickey-mantle.cue.any-row': 'Vous pouvez prolonger n’importe quelle rangée : jouez le 6♥.',
  'mickey-mantle.cue.own-way':
    'Deux cartes conviennent. Choisissez le 5♥, car il mène vers votre 3♥ et votre A♥.',
  'mickey-mantle.cue.only-one': 'Seule la carte relevée convient : jouez-la.',
  'mickey-mantle.cue.skipped':
    'Au tour précédent, rien ne convenait : votre tour a sauté. Continuez vers votre as avec le 3♥.',
  'mickey-mantle.cue.ace':
    'Un as se place à l’un ou l’autre bout de sa rangée, et n’aide personne : jouez l’A♥.',
  'mickey-mantle.cue.must-play':
    'Votre 9♦ retenait les autres, mais une carte qui convient doit être jouée.',
  'mickey-mantle.cue.high-end':
    'Votre A♠ peut suivre le roi : envoyez les piques de ce côté avec le 10♠.',
  'mickey-mantle.cue.last': 'Jouez votre dernière carte, et c’est fini.',
  'mickey-mantle.instead.own-way':
    'Cette carte peut attendre. Vos petits cœurs dépendent des autres : commencez par eux.',
  'mickey-mantle.instead.blocking':
    'Gardez le 9♦ tant que possible : tous les carreaux plus hauts attendent derrière lui.',
  'mickey-mantle.instead.high-end': 'Le 10♦ n’aiderait que les autres. Le 10♠ rapproche votre as.',
  'mickey-mantle.lesson-end.first':
    'Vous gagnez ! Ouvrez la voie à vos cartes lointaines, et retenez celles dont les autres ont besoin.',
  'ladder.contest.mickey-mantle':
    'Trois donnes à trois joueurs : qui garde le moins de cartes au total gagne.',
  'daily.mark.mickey-mantle':
    '{won, select, true {L’expert a gagné : gagnez pour l’égaler} other {L’expert a perdu : {score, plural, one {gagnez} other {gagnez, ou gardez moins de # cartes}}}}',
  'medal.never-stuck': 'Jamais bloqué',
  'medal.no-seven': 'Sans un sept',
  'medal.late-bloomer': 'Tout vient à point',
  'medal.runaway': 'Loin devant',
  'medal.sweep': 'Grand chelem',
  'medal-note.never-stuck': 'Gagnez {goal, number} donnes sans sauter un seul tour.',
  'medal-note.no-seven': 'Gagnez une donne sans avoir eu de sept.',
  'medal-note.late-bloomer': 'Gagnez une donne après avoir sauté {goal, number} tours.',
  'medal-note.runaway': 'Gagnez une donne quand chaque adversaire a encore {goal, number} cartes.',
  'medal-note.sweep': 'Finissez en tête à chaque donne d’un match.',
} as const;
