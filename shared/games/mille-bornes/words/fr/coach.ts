export const coach = {
  'mille-bornes.reason.only-move': 'C’est votre seul coup possible',
  'mille-bornes.reason.doing':
    '{verb, select, play {jouer {card}} discard {défausser {card}} draw {piocher} coup {le coup fourré} pass {passer} extend {l’allonge} finish {finir à 700} other {distribuer}}',
  'mille-bornes.reason.hitting': 'jouer {card} sur {car}',
  'mille-bornes.reason.coup':
    'Mieux que {over}\u00a0: le coup fourré avec {safety} rapporte 300 et écarte l’attaque',
  'mille-bornes.reason.finish':
    'Mieux que {over}\u00a0: cela assure {points, number} points{wins, select, true { et gagne {length, select, race {la course} other {le match}}} other {, dont {atRisk, number} seraient en jeu}}',
  'mille-bornes.reason.finishing-loses':
    'Mieux que {over}, qui ferait perdre {length, select, race {la course} other {le match}}',
  'mille-bornes.reason.extend':
    'Mieux que {over}\u00a0: atteindre 1000 rapporte {gain, number} de plus{milesInHand, plural, =0 {, même si vous n’avez encore aucune borne en main} other {, et vous avez en main # des 300 bornes}}',
  'mille-bornes.reason.reaches-target':
    'Mieux que {over}\u00a0: cela vous mène à {target} bornes tout juste',
  'mille-bornes.reason.waits-for-delay':
    'Mieux que {over} maintenant\u00a0: le parcours rapporte 300 de plus une fois {drawCount, plural, one {la dernière carte piochée} other {les # dernières cartes piochées}}',
  'mille-bornes.reason.keeps-safe-trip':
    'Mieux que {over}, qui ferait perdre les 300 du parcours sans 200',
  'mille-bornes.reason.keeps-exact-finish':
    'Mieux que {over}\u00a0: il vous reste en main exactement les {milesLeft} bornes qu’il vous faut',
  'mille-bornes.reason.more-miles':
    'Mieux que {over}\u00a0: vous faites {miles} bornes de plus à ce tour',
  'mille-bornes.reason.gets-rolling':
    'Mieux que {over}\u00a0: vous roulez tout de suite{milesInHand, plural, =0 {} other {, avec # bornes en main}}',
  'mille-bornes.reason.clears-hazard':
    'Mieux que {over}, qui laisse la carte {hazard} sur votre voiture',
  'mille-bornes.reason.lifts-limit': 'Mieux que {over}, qui vous laisse sous la Limite de vitesse',
  'mille-bornes.reason.keeps-for-coup':
    'Mieux que {over}\u00a0: gardée en main, la botte {safety} peut faire un coup fourré à 300, avec {hazardsUnseen, plural, one {# attaque} other {# attaques}} encore à voir',
  'mille-bornes.reason.no-coup-left':
    'Mieux que {over}\u00a0: la botte {safety} vous fait rejouer, et ne peut plus faire de coup fourré',
  'mille-bornes.reason.extra-turn': 'Mieux que {over}\u00a0: la botte {safety} vous fait rejouer',
  'mille-bornes.reason.stops-rival':
    'Mieux que {over}\u00a0: cela arrête {cars, plural, =2 {l’adversaire} other {{car}}} à {milesLeft} bornes du but',
  'mille-bornes.reason.slows-rival':
    'Mieux que {over}\u00a0: cela limite {cars, plural, =2 {l’adversaire} other {{car}}} à 50 par carte, à {milesLeft} bornes du but',
  'mille-bornes.reason.hits-leader': 'Mieux que {over}\u00a0: {car} a {lead} bornes d’avance',
  'mille-bornes.reason.hits-match-leader':
    'Mieux que {over}\u00a0: {car} a {lead, number} points de plus dans le match',
  'mille-bornes.reason.no-coup-risk':
    'Mieux que {over}, qui risque un coup fourré tant que la botte {safety} n’est pas sortie',
  'mille-bornes.reason.scarcer-remedy':
    'Mieux que {over}\u00a0: c’est plus dur à parer, avec {unseen, plural, =0 {plus aucune carte} one {# carte} other {# cartes}} {remedy} à voir, contre {otherUnseen} pour l’autre parade',
  'mille-bornes.reason.useless.past-target':
    'Mieux que {over}\u00a0: la carte {card} vous ferait dépasser l’arrivée, et ne sert donc plus',
  'mille-bornes.reason.useless.third-200':
    'Mieux que {over}\u00a0: votre voiture a eu ses deux 200, un troisième ne sert à rien',
  'mille-bornes.reason.useless.opponent-safe':
    'Mieux que {over}\u00a0: {cars, plural, =2 {l’adversaire est} other {les deux adversaires sont}} à l’abri de la carte {card}, qui ne sert donc plus',
  'mille-bornes.reason.useless.own-safety':
    'Mieux que {over}\u00a0: votre botte remplace la carte {card}, qui ne sert donc plus',
  'mille-bornes.reason.useless.hazards-gone':
    'Mieux que {over}\u00a0: aucune carte {hazard} ne peut plus vous viser, et la carte {card} ne sert donc plus',
  'mille-bornes.reason.spare-card':
    'Mieux que {over}\u00a0: vous n’avez cette carte qu’en un exemplaire, contre {copies} pour {card}',
  'mille-bornes.reason.keeps-needed-remedy':
    'Mieux que {over}\u00a0: vous n’en avez pas d’autre, et votre voiture en a besoin',
  'mille-bornes.reason.keeps-remedy':
    'Mieux que {over}\u00a0: c’est votre seule parade contre {hazard}, et il en reste {hazardsUnseen, number} à voir',
  'mille-bornes.reason.keeps-hazard':
    'Mieux que {over}\u00a0: cette carte peut encore retarder un adversaire',
  'mille-bornes.reason.keeps-miles':
    'Mieux que {over}\u00a0: vous gardez {miles} bornes de plus en main',
  'mille-bornes.reason.completes-more':
    'Mieux que {over}\u00a0: vous avez fini le parcours dans {percent}\u00a0% des manches simulées, contre {otherPercent}\u00a0%',
  'mille-bornes.reason.rivals-complete-less':
    'Mieux que {over}\u00a0: un adversaire a fini le parcours dans {percent}\u00a0% des manches simulées, contre {otherPercent}\u00a0%',
  'mille-bornes.reason.scores-more':
    'Mieux que {over}\u00a0: les manches simulées vous ont valu {points, plural, one {# point} other {# points}} de mieux, en moyenne',
  'mille-bornes.reason.wins-more':
    'Mieux que {over}\u00a0: ce coup a gagné {percent}\u00a0% des {length, select, race {courses simulées} other {matchs simulés}}, contre {otherPercent}\u00a0%',
  'mille-bornes.reason.as-good': 'Le coach ne sait pas départager ce coup et {over}',
  'mille-bornes.reason.earns-bonus':
    'Mieux que {over} : vous avez marqué « {line} » dans {percent} % des manches simulées, contre {otherPercent} %',
  'mille-bornes.reason.gains-miles':
    'Mieux que {over} : dans les manches simulées, vous avez repris en moyenne {miles, number} bornes à l’adversaire',
} as const;
