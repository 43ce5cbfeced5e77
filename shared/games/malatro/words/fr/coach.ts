export const coach = {
  'malatro.chance-of': 'Chances de gagner',
  'malatro.chances.round': 'Les chances d’atteindre l’objectif en jouant ensuite au niveau Normal.',
  'malatro.chances.blind': 'Les chances de battre cette blinde en jouant ensuite au niveau Normal.',
  'malatro.chances.run':
    'Les chances de gagner le Tournoi en jouant ensuite au niveau Normal, si la fin de cette visite se passe au mieux.',
  'malatro.chances.next-boss':
    'Les chances de passer le boss de ce palier en jouant ensuite au niveau Normal.',
  'malatro.reason.wins-now': '{combination} rapporte {score, number}, ce qui atteint l’objectif',
  'malatro.reason.best-score':
    '{combination} rapporte {score, number}, et aucun coup avec les cartes visibles ne fait mieux',
  'malatro.reason.plays-and-keeps':
    '{combination} rapporte {score, number}. Un autre coup rapporte plus tout de suite, mais {count, plural, =0 {celui-ci} other {garder {kept}}} fait mieux sur la manche',
  'malatro.reason.draws-to':
    '{count, plural, =0 {Repartir à neuf} other {Garder {kept}}} donne {combination}{unbeatable, select, true {} other { ou mieux}} dans {chance} des cas',
  'malatro.reason.plays-unseen':
    'Joue {count, plural, one {# carte cachée} other {# cartes cachées}}, ce qui fait de la place pour de nouvelles cartes',
  'malatro.reason.best-jokers':
    'Jouer {count, plural, =0 {sans joker} other {avec {jokers}}} donne les meilleures chances, pour un objectif de {target, number}',
  'malatro.reason.strengthens':
    '{name}{hasPartner, select, true {, si vous achetez aussi {partner},} other {}} fait passer votre manche moyenne face à ce boss ({boss}) de {before, number} à {after, number}. Son objectif est {target, number}',
  'malatro.reason.pays-later':
    '{name} apporte peu à la prochaine manche, mais paie plus tard dans le Tournoi',
  'malatro.reason.makes-room':
    'Vendre {name} fait de la place pour {wanted}, qui vous apporte davantage',
  'malatro.reason.not-missed': '{name} apporte moins que l’argent de sa vente',
  'malatro.reason.better-order':
    'Déplacer {name} fait passer le total attendu d’une manche de {before, number} à {after, number}',
  'malatro.reason.look-again':
    'De nouvelles offres vaudront sans doute plus que celles-ci, même en payant {price}',
  'malatro.reason.save-money':
    'Rien de ce que vous pouvez acheter ne vaut son prix{interest, plural, =0 {} other {, et garder {money} rapporte #\u00a0$ d’intérêts par manche}}',
  'malatro.reason.order-wins':
    'Déplacer {name} permet un coup à {score, number}, ce qui atteint l’objectif',
  'malatro.reason.rescues':
    '{name} fait passer les chances de battre cette blinde de {before} à {after}',
  'malatro.reason.in-reserve': '{name} peut servir dans une manche qui tourne mal',
  'malatro.reason.worth-opening': 'Le meilleur choix d’une {name} vaut sans doute son prix',
  'malatro.reason.worth-skipping':
    'La prime {reward} vaut plus que le gain de cette blinde et sa boutique',
  'malatro.reason.worth-playing':
    'Le gain de cette blinde et sa boutique valent plus que la prime {reward}',
  'malatro.reason.nothing-wanted': 'Rien ici ne vous aiderait',
  'malatro.reason.only-move': 'Il n’y a rien d’autre à décider ici',
  'malatro.reason.grows':
    '{name} grandit. Votre manche moyenne face à ce boss ({boss}) vaut {before, number}, et vaudrait environ {after, number} après {rounds, plural, one {# manche} other {# manches}} de croissance. Son objectif est {target, number}',
  'malatro.reason.charm-wins':
    '{name} mène à une victoire certaine{score, plural, =0 {} other {, avec un coup de #}}',
  'malatro.reason.draws-freely':
    'La défausse ne risque rien, car vous aurez toujours {combination} ensuite',
  'malatro.lack.line': '«\u00a0{move}\u00a0», avec la suite,',
  'malatro.lack.move': '«\u00a0{move}\u00a0»',
  'malatro.lack.scores':
    '{over} rapporte {score, number} ({combination}), {plays, plural, =0 {et il manque {left, number}} one {et laisse {left, number} pour le dernier coup} other {et laisse {left, number} pour # coups}}',
  'malatro.lack.draws-to':
    '{over} donne {combination}{unbeatable, select, true {} other { ou mieux}} dans {chance} des cas, et atteint moins souvent l’objectif',
  'malatro.lack.lower-draw':
    'Votre meilleur coup vaut alors environ {score, number} en moyenne, contre {lower, number} après {over}',
  'malatro.lack.leaves':
    '{over} vous laisse {money}, et une manche moyenne face à ce boss ({boss}) de {after, number}{changes, select, true { au lieu de {before, number}} other {}}{isGamble, select, true {, plus ce qu’apporte la chance} other {}}',
  'malatro.lack.wins-less': '{over} laisse {chance} de chances, contre {bestChance}',
} as const;
