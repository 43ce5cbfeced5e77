export const puzzles = {
  'command.puzzles': 'Problèmes',
  'refusal.no-puzzle':
    'Ce problème n’a pas pu être préparé. Essayez un autre type, ou un autre jeu.',
  'puzzles.about':
    'Dans chaque position, un coup est nettement le meilleur. Seul votre premier essai compte. Les problèmes sont proches de votre cote, et leur difficulté est estimée d’après l’effort de recherche de l’ordinateur.',
  'puzzles.rating':
    'Cote <b>{rating, number}</b>{isProvisional, select, true { (provisoire)} other {}}',
  'puzzles.tally':
    '{tried, plural, =0 {Aucun essai} other {{solved, plural, one {# résolu} other {# résolus}} sur {tried, number}}}',
  'puzzles.solve': 'Résoudre',
  'puzzles.daily': 'Problème du jour',
  'puzzles.mistakes': 'Vos erreurs',
  'puzzles.mistakes-note':
    'Les erreurs et les gaffes de vos parties deviennent aussi des problèmes, qui reviennent jusqu’à ce que vous les ayez résolus deux jours différents.',
  'puzzles.of-game': '{label}\u00a0: {title}',
  'puzzle.title': 'Problème',
  'puzzle.own-title': 'Tiré de votre partie',
  'puzzle.subtitle': 'Problème · Cote {rating, number}',
  'puzzle.own-subtitle': 'Problème · Votre partie nº\u00a0{deal}',
  'puzzle.own-prompt':
    'Vous avez fait une faute ici dans une de vos parties. Trouvez le meilleur coup.',
  'puzzle.difficulty': 'Difficulté\u00a0: environ {difficulty, number} (estimation)',
  'puzzle.first-try': 'Seul votre premier essai compte.',
  'puzzle.unrated': 'Vous l’avez déjà tenté\u00a0: il ne compte pas pour la cote.',
  'puzzle.rated':
    '{solved, select, true {Résolu.} other {Non résolu.}} Votre cote passe de {before, number} à <b>{after, number}</b>.',
  'puzzle.own-missed': 'Non résolu. Il reviendra demain.',
  'puzzle.own-solved': 'Résolu. Il reviendra encore une fois, un autre jour.',
  'puzzle.own-learnt': 'Résolu deux jours différents\u00a0: il ne reviendra plus.',
  'puzzle.sequel': 'Ensuite\u00a0: {move}.',
  'puzzle.next': 'Suivant',
  'glance.cost':
    'Vous n’avez pas commencé la donne du jour de {game}\u00a0: elle ne compte pas, et une série de victoires continue.{isFirst, select, true { Mais votre premier essai est perdu, ce qui met fin à une série du jour.} other {}}',
  'glance.demo': 'Vous pourrez arrêter la démo et continuer, mais cela ne comptera pas.',

  'daily.thinking': 'L’expert essaie ces cartes…',
  'daily.verdict.beaten':
    'Vous faites mieux{helped, select, true {, avec de l’aide} other {}}\u00a0: {expert}',
  'daily.verdict.matched':
    'Vous faites jeu égal{helped, select, true {, avec de l’aide} other {}}\u00a0: {expert}',
  'daily.verdict.unbeaten':
    'Le score à battre tient{helped, select, true {, malgré l’aide} other {}}\u00a0: {expert}',
} as const;
