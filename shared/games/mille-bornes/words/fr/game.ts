export const game = {
  'mille-bornes.title': 'Mille Bornes',
  'mille-bornes.tagline': 'Traversez la France, et laissez votre rival sur le bas-côté.',
  'mille-bornes.credit':
    'Les règles JaMB sont de Courtney Arnold, Mable Flickinger, Brandon Toone et Susan Glaus.',
  'mille-bornes.placeholder': 'Un coup\u00a0: 100, r',
  'mille-bornes.chance-of': 'Chances de gagner',
  'mille-bornes.chances':
    'Les chances de gagner le match ou la course, contre des adversaires de niveau Normal.',
  'mille-bornes.variant-label': 'Règles',
  'mille-bornes.by-variant': 'Par règles',
  'mille-bornes.score-label': 'Points',
  'mille-bornes.mean-score': 'Points, moyenne',
  'mille-bornes.scores': 'Points à la fin',
  'mille-bornes.scores-note': 'Parties terminées, selon vos points',
  'variant.jamb': 'Règles légères (JaMB)',
  'variant.standard': 'Standard',
  'variant.3-players': '3 joueurs',
  'variant.4-players': '2 équipes',
  'variant.6-players': '3 équipes',
  'variant.race': 'Course unique',
  'variant.limit-only': 'Prioritaire pour les limites',
  'figure.hands-played': 'Manches jouées',
  'figure-note.hands-played': 'Jusqu’au bout\u00a0; une course vaut une manche',
  'figure.hands-won': 'Manches gagnées',
  'figure-note.hands-won': 'Où votre voiture a marqué plus que toute autre',
  'figure.best-hand': 'Meilleure manche',
  'figure-note.best-hand': 'Le plus haut score de votre voiture en une manche',
  'figure.coups': 'Coups fourrés',
  'figure-note.coups': 'Les vôtres, dans les manches jouées',
  'figure.miles': 'Bornes',
  'figure-note.miles': 'De votre voiture, dans les manches jouées',
  'tally.handsPlayed': 'Manches jouées',
  'tally.handsWon': 'Manches gagnées',
  'tally.bestHand': 'Meilleure manche',
  'tally.coups': 'Coups fourrés',
  'tally.miles': 'Bornes',
  'mille-bornes.option.jamb': 'Variante légère\u00a0: cinq cartes, marque simple',
  'mille-bornes.option.standard': 'Le jeu édité\u00a0: six cartes, les bottes comptent',
  'mille-bornes.custom.players': 'Joueurs',
  'mille-bornes.custom.count':
    '{players, plural, =4 {# en deux équipes} =6 {# en trois équipes} other {#}}',
  'mille-bornes.custom.length': 'Durée',
  'mille-bornes.length.match': 'Match',
  'mille-bornes.length.race': 'Course unique',
  'mille-bornes.right-of-way.full': 'Feu rouge et Limite',
  'mille-bornes.right-of-way.limit-only': 'Limite seulement',
  'mille-bornes.card.25': '25 bornes',
  'mille-bornes.card.50': '50 bornes',
  'mille-bornes.card.75': '75 bornes',
  'mille-bornes.card.100': '100 bornes',
  'mille-bornes.card.200': '200 bornes',
  'mille-bornes.card.accident': 'Accident',
  'mille-bornes.card.flat-tire': 'Crevaison',
  'mille-bornes.card.out-of-gas': 'Panne sèche',
  'mille-bornes.card.stop': 'Feu rouge',
  'mille-bornes.card.speed-limit': 'Limite de vitesse',
  'mille-bornes.card.repair': 'Réparations',
  'mille-bornes.card.spare-tire': 'Roue de secours',
  'mille-bornes.card.gasoline': 'Essence',
  'mille-bornes.card.roll': 'Feu vert',
  'mille-bornes.card.end-of-limit': 'Fin de limite',
  'mille-bornes.card.driving-ace': 'As du volant',
  'mille-bornes.card.puncture-proof': 'Increvable',
  'mille-bornes.card.extra-tank': 'Citerne',
  'mille-bornes.card.right-of-way': 'Prioritaire',
  'mille-bornes.unit': 'bornes',
  'mille-bornes.purpose.distance': 'Avancez de {miles} bornes. Votre voiture doit rouler.',
  'mille-bornes.purpose.200':
    'Avancez de 200 bornes. Deux par manche au plus, et adieu la prime sans 200.',
  'mille-bornes.purpose.hazard':
    'Arrête un adversaire qui roule, jusqu’à ce qu’il joue {remedy}, puis Feu vert.',
  'mille-bornes.purpose.stop': 'Arrête un adversaire qui roule, jusqu’à ce qu’il joue Feu vert.',
  'mille-bornes.purpose.speed-limit':
    'Limite un adversaire à 50 bornes par carte, jusqu’à ce qu’il joue Fin de limite.',
  'mille-bornes.purpose.remedy':
    'La parade contre {hazard}. Il faut ensuite un Feu vert pour repartir.',
  'mille-bornes.purpose.roll':
    'Fait démarrer votre voiture\u00a0: au départ, après un Feu rouge ou après une parade.',
  'mille-bornes.purpose.end-of-limit': 'Lève la Limite de vitesse de votre voiture.',
  'mille-bornes.purpose.safety':
    'Annule et interdit {hazard}, et vous rejouez. À garder pour un coup fourré.',
  'mille-bornes.purpose.right-of-way':
    '{full, select, true {Annule et interdit Feu rouge et Limite de vitesse. Plus besoin de Feu vert, et vous rejouez.} other {Annule et interdit Limite de vitesse seulement. Le Feu vert reste nécessaire, et vous rejouez.}}',
  'mille-bornes.car':
    '{you, select, true {Votre voiture} other {{computer, select, true {Voiture de l’ordinateur} other {Voiture\u00a0: {name}}}}}',
  // A colour arrives as its name below, and voiture and équipe need the feminine.
  'mille-bornes.car-of':
    'Voiture {colour, select, Bleu {bleue} Rouge {rouge} Vert {verte} other {{colour}}}\u00a0: {crew}',
  'mille-bornes.you': 'Vous',
  'mille-bornes.computer': 'Ordinateur',
  'mille-bornes.driver':
    '{second, select, true {Copilote} other {Pilote}} {colour, select, Bleu {bleu} Rouge {rouge} Vert {vert} other {{colour}}}',
  'mille-bornes.colour.blue': 'Bleu',
  'mille-bornes.colour.red': 'Rouge',
  'mille-bornes.colour.green': 'Vert',
  'mille-bornes.score-of': '{car} {points, number}',
  'mille-bornes.all-scores':
    '{cars, plural, =3 {{first}, {second}, {third}} other {{first}, {second}}}',
  'mille-bornes.miles': '<b>{miles}</b> bornes',
  'mille-bornes.rolling': 'En route',
  'mille-bornes.needs-roll': 'À l’arrêt',
  'mille-bornes.lifted': 'Levée',
  'mille-bornes.limited': 'Limite 50',
  'mille-bornes.zone.battle': 'Bataille',
  'mille-bornes.zone.speed': 'Vitesse',
  'mille-bornes.zone.distance': 'Étapes',
  'mille-bornes.zone.safeties': 'Bottes',
  'mille-bornes.match': '{length, select, race {Course} other {Match}}',
  'mille-bornes.match-sign':
    '{length, select, race {Course unique} other {Manche {hand} · but {target, number}}}',
  'mille-bornes.road': 'La course se joue en {target} bornes\u00a0: {scores}',
  'mille-bornes.held':
    '{card}{drawn, select, true {, carte piochée} other {}}{playable, select, true {, jouable} other {}}',
  'mille-bornes.their-hand':
    '{name} a {count, plural, one {# carte} other {# cartes}} en main{shown, select, true {\u00a0: {cards}} other {}}',
  'mille-bornes.pile.battle':
    'Pile de bataille\u00a0: {empty, select, true {vide} other {{top} au-dessus}}, {rolling, select, true {en route} other {à l’arrêt}}',
  'mille-bornes.pile.speed':
    'Pile de vitesse\u00a0: {empty, select, true {vide} other {{top} au-dessus}}, {limited, select, true {limite à 50} other {sans limite}}',
  'mille-bornes.pile.distance':
    'Étapes\u00a0: {miles, plural, one {# borne} other {# bornes}}{count, plural, =0 {} other {, avec {cards}}}',
  'mille-bornes.pile.safeties': 'Bottes\u00a0: {count, plural, =0 {aucune} other {{cards}}}',
  'mille-bornes.pile.by-coup': '{card} en coup fourré',
  'mille-bornes.pile.draw':
    'Pioche\u00a0: {count, plural, one {# carte} other {# cartes}}{shown, select, true {, la prochaine est {next}} other {}}',
  'mille-bornes.pile.discard':
    'Défausse\u00a0: {empty, select, true {vide} other {{top} au-dessus}}',
  'mille-bornes.read.hand':
    'Votre main\u00a0: {held, plural, =0 {vide} other {{cards}}}.{drew, select, true { Carte piochée\u00a0: {drawn}.} other {}} Cartes jouables\u00a0: {fitting, plural, =0 {aucune} other {{playable}}}.',
  'mille-bornes.read.score':
    '{length, select, race {Points de cette course\u00a0: {scores}.} other {Manche {hand}\u00a0: {scores}. Match, avec cette manche\u00a0: {totals}.}}',
  'mille-bornes.discard': 'Défausser',
  'mille-bornes.discard-choose': 'Choisissez la carte à défausser.',
  'mille-bornes.discard-off': 'Défausse annulée.',
  'mille-bornes.discards.open': 'Cartes vues',
  'mille-bornes.discards.title': 'Défausse et cartes non vues',
  'mille-bornes.discards.unseen': 'Non vues\u00a0: dans la pioche ou une autre main',
  'mille-bornes.discards.count': '<unseen>{card}\u00a0: </unseen><b>{left}</b> sur {all}',
  'mille-bornes.discards.pile':
    '{count, plural, =0 {Aucune carte défaussée} one {# carte défaussée} other {# cartes défaussées, la dernière en tête}}',
  'mille-bornes.keep-one': 'La garder',
  'mille-bornes.keep-all': 'Les garder',
  'mille-bornes.done': 'Terminé',
  'mille-bornes.aim.choose': '{card}\u00a0: choisissez la voiture.',
  'mille-bornes.aim.aloud':
    '{card}\u00a0: choisissez la voiture avec les flèches, ou tapez sa couleur. Échap annule.',
  'mille-bornes.aim.off': 'Attaque annulée.',
  'mille-bornes.aim.typed': '«\u00a0{move}\u00a0»',
  'mille-bornes.coup': 'Coup fourré\u00a0!',
  'mille-bornes.coup-meaning':
    'Écartez la carte {hazard}, marquez 300 et {outOfTurn, select, true {jouez tout de suite} other {jouez un tour complet}}.',
  'mille-bornes.coup-decline': 'Piocher plutôt',
  'mille-bornes.coup-decline-meaning': 'L’occasion sera perdue.',
  'mille-bornes.extension': '700 bornes\u00a0!',
  'mille-bornes.extension-aloud': 'Finir\u00a0: {finish} Allonger\u00a0: {extend}',
  'mille-bornes.stakes.finish':
    'Marquez {points, number} tout de suite{outcome, select, won { et gagnez {length, select, race {la course} other {le match}}} shared { et partagez la victoire} lost {, mais perdez {length, select, race {la course} other {le match}}} other {}}.',
  'mille-bornes.stakes.extend':
    'Arrivez en tête pour marquer environ {completing, number}. Sinon, vous perdez {atRisk, number} de primes{forfeit, plural, =0 {} other {, et {rivals, select, computer {l’ordinateur} each {chaque adversaire} other {{car}}} gagne {forfeit, number}}}.',
  'mille-bornes.stakes.out-of-reach':
    'Les cartes restantes ne permettent pas d’atteindre 1000. Vous perdriez {atRisk, number} de primes{forfeit, plural, =0 {} other {, et {rivals, select, computer {l’ordinateur} each {chaque adversaire} other {{car}}} gagnerait {forfeit, number}}}.',
  'mille-bornes.hand-end': 'Fin de la manche',
  'mille-bornes.deal-hand': 'Lancer la manche {hand}',
  'mille-bornes.sheet.title': 'Feuille de marque',
  'mille-bornes.sheet.heading': '{length, select, race {Course} other {Manche {hand}}} · {rules}',
  'mille-bornes.sheet.race': '{ended, select, true {Total} other {Jusqu’ici}}',
  'mille-bornes.sheet.numbered': 'Manche {hand}',
  'mille-bornes.sheet.hand': 'Cette manche',
  'mille-bornes.sheet.so-far': 'Manche en cours',
  'mille-bornes.sheet.earlier': 'Manches passées',
  'mille-bornes.sheet.match': 'Match, en {target, number}',
  'mille-bornes.line.miles': 'Bornes',
  'mille-bornes.line.coups': 'Coups fourrés',
  'mille-bornes.line.safeties': 'Bottes',
  'mille-bornes.line.all-safeties': 'Les quatre bottes',
  'mille-bornes.line.trip': 'Parcours fini',
  'mille-bornes.line.delayed-action': 'Couronnement',
  'mille-bornes.line.safe-trip': 'Sans 200',
  'mille-bornes.line.shut-out': 'Capot',
  'mille-bornes.line.extension': 'Allonge',
  'mille-bornes.status.end-turn': 'Appuyez sur Entrée pour finir votre tour.',
  'mille-bornes.status.next-turn': '{name} va jouer. Appuyez sur Entrée pour continuer.',
  'mille-bornes.status.playing': '{computer, select, true {L’ordinateur} other {{name}}} joue…',
  'mille-bornes.status.draw': 'À vous\u00a0: piochez une carte.',
  'mille-bornes.status.drawing': 'À vous\u00a0: vous piochez…',
  'mille-bornes.status.coup':
    '{hazard}\u00a0! Jouez {safety} maintenant pour un coup fourré{outOfTurn, select, true {, ou passez} other {}}.',
  'mille-bornes.status.drew': 'Vous piochez {card}.',
  'mille-bornes.status.rolling':
    '{limited, select, true {Vitesse limitée, 50 au plus} other {En route}}\u00a0: encore {miles} bornes.',
  'mille-bornes.status.stopped': 'À l’arrêt\u00a0: jouez Feu vert.',
  'mille-bornes.status.hazard':
    '{hazard}\u00a0: jouez {remedy}{needsRoll, select, true {, puis Feu vert} other {}}.',
  'mille-bornes.status.nothing-fits': 'Rien à jouer\u00a0: défaussez une carte.',
  'mille-bornes.status.extension':
    '700 bornes\u00a0! Finir la manche, ou allonger la course à 1000\u00a0?',
  'mille-bornes.status.between-hands':
    'La manche {hand} est finie. Appuyez sur Entrée pour la suivante.',
  'mille-bornes.status.over': 'La partie est terminée.',
  'mille-bornes.event.played': '{you, select, true {Vous jouez} other {{name} joue}} {card}',
  'mille-bornes.event.hit':
    '{you, select, true {Vous jouez} other {{name} joue}} {card} sur {side, select, you {vous} ours {votre équipe} other {{car}}}',
  'mille-bornes.event.discarded':
    '{you, select, true {Vous défaussez} other {{name} défausse}} {card}',
  'mille-bornes.event.coup':
    '{you, select, true {Vous faites} other {{name} fait}} un coup fourré\u00a0!\n{safety} contre {hazard}, pour 300',
  'mille-bornes.event.extended':
    '{you, select, true {Vous allongez} other {{name} allonge}} la course à 1000',
  'mille-bornes.event.pile-emptied': 'La pioche est épuisée',
  'mille-bornes.event.passed-over':
    '{you, select, true {Vous passez} other {{name} passe}}, faute de cartes',
  'mille-bornes.event.reached-700':
    '{you, select, true {Vous atteignez} other {{name} atteint}} 700',
  'mille-bornes.event.completed':
    '{side, select, you {Vous finissez} ours {Votre équipe finit} team {L’équipe {car, select, Bleu {bleue} Rouge {rouge} Vert {verte} other {{car}}} finit} other {{car} finit}} le parcours',
  'mille-bornes.event.stalled': 'Les cartes sont épuisées',
  'mille-bornes.event.hand-scores': 'Manche\u00a0: {scores}\nMatch\u00a0: {totals}',
  'mille-bornes.event.race-scores': 'Points\u00a0: {scores}',
  'mille-bornes.event.match-won':
    '{side, select, you {Vous gagnez} ours {Votre équipe gagne} team {L’équipe {car, select, Bleu {bleue} Rouge {rouge} Vert {verte} other {{car}}} gagne} other {{car} gagne}} {length, select, race {la course} other {le match}}',
  'mille-bornes.event.shared': 'Victoire partagée\u00a0: {cars}',
  'mille-bornes.event.dealt':
    'La manche {hand} est distribuée\n{you, select, true {Vous commencez} other {{name} commence}}',
  'mille-bornes.ending':
    '{side, select, you {Vous gagnez} ours {Votre équipe gagne} team {L’équipe {car, select, Bleu {bleue} Rouge {rouge} Vert {verte} other {{car}}} gagne} other {{car} gagne}} {length, select, race {la course} other {le match}}{side, select, you {\u00a0!} ours {\u00a0!} other {}}',
  'mille-bornes.move.play': 'Jouer {card}',
  'mille-bornes.move.hit': 'Jouer {card} sur {car}',
  'mille-bornes.move.discard': 'Défausser {card}',
  'mille-bornes.move.draw': 'Piocher',
  'mille-bornes.move.coup': 'Coup fourré',
  'mille-bornes.move.pass': 'Passer',
  'mille-bornes.move.extend': 'Allonger à 1000',
  'mille-bornes.move.finish': 'Finir à 700',
  'mille-bornes.move.next': 'Manche suivante',
  'mille-bornes.refusal.needs-roll': 'Il vous faut d’abord un Feu vert.',
  'mille-bornes.refusal.needs-remedy': '{hazard}\u00a0: il vous faut d’abord la carte {remedy}.',
  'mille-bornes.refusal.over-limit':
    'Sous une Limite de vitesse, vous ne pouvez jouer que 25 ou 50 bornes.',
  'mille-bornes.refusal.past-target':
    'Vous dépasseriez {target}\u00a0: il vous reste {milesLeft} bornes à faire.',
  'mille-bornes.refusal.third-200': 'Vous ne pouvez jouer que deux 200 par manche.',
  'mille-bornes.refusal.already-rolling': 'Vous roulez déjà.',
  'mille-bornes.refusal.nothing-to-remedy':
    'La carte {card} répond à l’attaque {hazard}, que vous ne subissez pas.',
  'mille-bornes.refusal.opponent-safe':
    '{named, select, true {La voiture {colour, select, Bleu {bleue} Rouge {rouge} Vert {verte} other {{colour}}}} other {L’adversaire}} a la botte {safety}.',
  'mille-bornes.refusal.opponent-not-rolling':
    'La carte {card} ne se joue que sur une voiture qui roule, et {named, select, true {la voiture {colour, select, Bleu {bleue} Rouge {rouge} Vert {verte} other {{colour}}}} other {celle de l’adversaire}} est à l’arrêt.',
  'mille-bornes.refusal.already-limited':
    '{named, select, true {La voiture {colour, select, Bleu {bleue} Rouge {rouge} Vert {verte} other {{colour}}}} other {L’adversaire}} a déjà une Limite de vitesse.',
  'mille-bornes.refusal.choose-car': 'Quelle voiture\u00a0? Tapez {ways}.',
  'mille-bornes.refusal.no-target':
    'Aucune voiture ne peut recevoir la carte {card}\u00a0: chaque adversaire est {limit, select, true {déjà limité} other {à l’arrêt}} ou protégé.',
  'mille-bornes.refusal.own-car':
    'C’est votre propre voiture. La carte {card} se joue sur celle d’un adversaire.',
  'mille-bornes.refusal.no-such-car':
    'Cela ne désigne pas une voiture précise. Visez {cars}, par sa couleur, son numéro ou le nom d’un occupant.',
  'mille-bornes.refusal.game-over': 'La partie est terminée.',
  'mille-bornes.refusal.unknown-move':
    'Ce n’est pas un coup. Essayez «\u00a0100\u00a0», «\u00a0feu vert\u00a0» ou «\u00a0défausser feu rouge\u00a0», ou r pour une carte au hasard.',
  'mille-bornes.refusal.unknown-move.awaited': 'Ce n’est pas un coup. {advice}',
  'mille-bornes.refusal.not-in-hand':
    'Vous n’avez pas de carte {distance, select, true {de } other {}}{card}.',
  'mille-bornes.refusal.wrong-pile':
    'La carte {card} se pose {zone, select, battle {sur la pile de bataille} speed {sur la pile de vitesse} distance {avec les étapes} other {avec les bottes}} {theirs, select, true {de l’adversaire} other {de votre voiture}}.',
  'mille-bornes.refusal.must-draw': 'Piochez d’abord une carte.',
  'mille-bornes.refusal.coup-on-offer':
    'Jouez {safety} pour un coup fourré, ou piochez pour y renoncer.',
  'mille-bornes.refusal.coup-or-pass':
    'Jouez {safety} pour un coup fourré, ou choisissez «\u00a0Passer\u00a0» pour y renoncer.',
  'mille-bornes.refusal.nothing-to-pass':
    'On ne peut pas passer son tour\u00a0: jouez ou défaussez une carte.',
  'mille-bornes.refusal.already-drawn': 'Vous avez déjà pioché. Jouez ou défaussez une carte.',
  'mille-bornes.refusal.pile-empty': 'La pioche est épuisée. Jouez ou défaussez une carte.',
  'mille-bornes.refusal.choose-card': 'Choisissez une carte à jouer ou à défausser.',
  'mille-bornes.refusal.several-cards': 'Choisissez une seule carte à la fois.',
  'mille-bornes.refusal.no-coup':
    'Pour un coup fourré, il faut la botte de l’attaque que vous venez de subir.',
  'mille-bornes.refusal.extend-or-finish':
    'Vous avez atteint 700\u00a0: choisissez de finir ou d’allonger.',
  'mille-bornes.refusal.not-at-700':
    'On choisit de finir ou d’allonger en atteignant exactement 700 bornes.',
  'mille-bornes.refusal.hand-over': 'Cette manche est finie. Appuyez sur Entrée pour la suivante.',
  'mille-bornes.refusal.hand-not-over': 'Cette manche est encore en cours.',
  'mille-bornes.tip.coup-out-of-turn':
    'Votre voiture est attaquée et vous avez la botte\u00a0: vous pouvez répondre hors tour. Le jeu reprend alors à partir de vous. Si vous passez, personne n’en saura rien.',
  'mille-bornes.tip.draw':
    'À chaque tour, piochez une carte, puis jouez-en ou défaussez-en une. Cliquez sur la pioche ou appuyez sur Entrée.',
  'mille-bornes.tip.partner':
    'Votre partenaire et vous partagez une voiture et son score, mais sans voir les cartes de l’autre.',
  'mille-bornes.tip.aim':
    'Vous choisissez qui attaquer. Glissez l’attaque sur une voiture, cliquez sur la carte puis sur la voiture, ou tapez une couleur ou un nom\u00a0: «\u00a0crevaison sur rouge\u00a0».',
  'mille-bornes.tip.limit-only':
    'À cette table, Prioritaire n’annule et n’interdit que la Limite de vitesse. Vous pouvez toujours subir un Feu rouge, et le Feu vert reste nécessaire.',
  'mille-bornes.tip.done':
    '«\u00a0Terminé\u00a0» finit votre tour. Désactivez «\u00a0Tour par tour\u00a0» en bas, et la pioche comme la fin du tour se feront seules.',

  'hint.score.mille-bornes': 'Avance',
  'hint.score-means.mille-bornes':
    'L’avance en points que vous pouvez attendre de cette manche, contre le niveau Normal.',
  'daily.expert.mille-bornes':
    'l’expert a {won, select, true {gagné} other {perdu}} avec {score, plural, one {# point} other {# points}}',
  'mille-bornes.style.holds-back': 'Retient ses bonnes cartes.',
  'mille-bornes.style.always-extends': 'Allonge toujours à 1000.',
  'mille-bornes.style.hits-first': 'Aime mieux attaquer que rouler.',
  'mille-bornes.style.gentle': 'Peut vous arrêter, mais ne cause jamais de panne.',
  'mille-bornes.style.keeps-no-spares': 'Jette ses parades avant toute autre carte.',
  'mille-bornes.style.safeties-at-once': 'Joue chaque botte tout de suite.',
  'mille-bornes.style.lies-in-wait': 'Vous laisse démarrer, puis frappe.',
  'mille-bornes.style.remembers': 'Compte chaque carte, et remarque ce que vous ne jouez pas.',
  'mille-bornes.meet.gentle': 'Gardez un Feu vert, défaussez vos autres parades, et roulez.',
  'mille-bornes.meet.keeps-no-spares':
    'Une panne retient Canard longtemps. Jouez-en une avant vos propres bornes.',
  'mille-bornes.meet.safeties-at-once':
    'Vos attaques subiront rarement un coup fourré : jouez-les sans crainte. Gardez vos bottes pour en faire un.',
  'mille-bornes.meet.holds-back':
    'Écureuil est lent : prenez-le de vitesse. Mais une attaque dont la botte n’est pas sortie risque un coup fourré.',
  'mille-bornes.meet.always-extends':
    'La route sera longue : ne renoncez jamais. Gardez une attaque pour les 300 dernières bornes de Lièvre.',
  'mille-bornes.meet.hits-first':
    'Gardez une parade de chaque sorte, et retenez vos bottes : Loup tombera dans un coup fourré.',
  'mille-bornes.meet.lies-in-wait':
    'Un départ calme ne prouve rien. Gardez vos parades, et commencez par vos plus grosses bornes.',
  'mille-bornes.meet.remembers':
    'Pas d’astuce ici. Consultez les cartes vues, et ne gardez que les parades qui peuvent encore servir.',
  'mille-bornes.pile-count': 'Reste <b>{count, number}</b>',
} as const;
