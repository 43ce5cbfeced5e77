export const game = {
  'mickey-mantle.title': 'Mickey Mantle',
  'mickey-mantle.tagline': 'Partez des sept, et videz votre main avant les autres.',
  'mickey-mantle.credit': 'D’après les règles de Richard McKenna.',
  'mickey-mantle.placeholder': 'Un coup\u00a0: 7 pique, r',
  'mickey-mantle.chance-of': 'Chances de gagner',
  'mickey-mantle.chances':
    'Les chances de gagner {inMatch, select, true {le match} other {la partie}}, contre des adversaires de niveau Normal.',
  'mickey-mantle.variant-label': 'Taille de table',
  'mickey-mantle.by-variant': 'Par taille de table',
  'mickey-mantle.score-label': 'Cartes restantes',
  'mickey-mantle.mean-score': 'Cartes restantes, moy.',
  'mickey-mantle.scores': 'Cartes restantes à la fin',
  'mickey-mantle.scores-note': 'Parties terminées, selon vos cartes restantes',
  'variant.3-seats': '3 places',
  'variant.4-seats': '4 places',
  'variant.5-seats': '5 places',
  'variant.6-seats': '6 places',
  'variant.custom-table': 'Table sur mesure',
  'variant.match': 'Match',
  'variant.diamond-opening': 'Le 7 de carreau ouvre',
  'variant.low-aces': 'As en bas',
  'variant.passes': 'Trois passes',
  'figure.total-cards-left': 'Total des cartes restantes',
  'figure-note.total-cards-left': 'En main à la fin, sur les donnes simples jouées',
  'figure.mean-cards-left': 'Cartes restantes en moyenne',
  'figure-note.mean-cards-left': 'Par donne simple\u00a0; une victoire n’en laisse aucune',
  'tally.cardsLeft': 'Cartes restantes',
  'mickey-mantle.option.computers': 'Ordinateurs',
  'mickey-mantle.option.count': '{count, plural, one {# ordinateur} other {# ordinateurs}}',
  'mickey-mantle.option.detail.2': 'Vous jouez, avec 17 ou 18 cartes',
  'mickey-mantle.option.detail.3': 'Vous jouez, avec 13 cartes',
  'mickey-mantle.option.detail.4': 'Vous regardez\u00a0; ne compte pas',
  'mickey-mantle.option.seats': 'Places',
  'mickey-mantle.option.length': 'Durée',
  'mickey-mantle.option.deal': 'Une donne',
  'mickey-mantle.option.match': 'Match en {deals, number} donnes',
  'mickey-mantle.option.house': 'Règles maison',
  'mickey-mantle.seat.you': 'Vous',
  'mickey-mantle.seat.south': 'Sud',
  'mickey-mantle.seat.west': 'Ouest',
  'mickey-mantle.seat.north-west': 'Nord-Ouest',
  'mickey-mantle.seat.north': 'Nord',
  'mickey-mantle.seat.north-east': 'Nord-Est',
  'mickey-mantle.seat.east': 'Est',
  'mickey-mantle.piles': 'Rangées',
  'mickey-mantle.skipped': 'tour sauté',
  'mickey-mantle.passed': 'a passé',
  'mickey-mantle.passes-left':
    '{passes, plural, =0 {Plus de passe} one {# passe restante} other {# passes restantes}}',
  'mickey-mantle.pass-button': 'Passer ({left, plural, =0 {épuisé} other {reste #}})',
  'mickey-mantle.last-played': 'Dernière carte\u00a0:',
  'mickey-mantle.skips': 'Cartes qu’ils n’ont pas',
  'mickey-mantle.skips-and-passes': 'Ce que tiennent leurs mains',
  'mickey-mantle.ruled-out':
    '{count, plural, =0 {Rien n’est exclu pour {name}.} other {{name} n’a pas {cards}.}}',
  'mickey-mantle.held-back':
    '{name} détient {count, plural, =1 {{cards}} other {au moins une carte parmi {cards}}}.',
  'mickey-mantle.cards-left': 'Reste {count, plural, one {# carte} other {# cartes}}',
  'mickey-mantle.out-first': 'Main vidée',
  'mickey-mantle.standings': 'Totaux du match',
  'mickey-mantle.deal-of': 'Donne {deal, number} sur {deals, number}',
  'mickey-mantle.lowest-wins': 'Le plus petit total gagne',
  'mickey-mantle.deal-end': 'Fin de la donne',
  'mickey-mantle.sheet': 'Cartes restantes, donne par donne',
  'mickey-mantle.sheet.player': 'Joueur',
  'mickey-mantle.sheet.deal': 'Donne {deal, number}',
  'mickey-mantle.sheet.total': 'Total',
  'mickey-mantle.total-of': '{name} {total, number}',
  'mickey-mantle.totals': 'Totaux\u00a0: {totals}',
  'mickey-mantle.pile':
    '{suit}\u00a0: {laid, plural, =0 {rangée non ouverte} one {{low}} other {{low} à {high}}}, {open, plural, =0 {rangée complète} other {ensuite {next}}}',
  'mickey-mantle.hand': '{name}\u00a0: {count, plural, one {# carte} other {# cartes}}',
  'mickey-mantle.hand-and-passes':
    '{name}\u00a0: {count, plural, one {# carte} other {# cartes}} et {passes, plural, =0 {aucune passe} one {# passe} other {# passes}}',
  'mickey-mantle.hand-shown':
    '{name}\u00a0: {count, plural, one {# carte} other {# cartes}}, {cards}',
  'mickey-mantle.read.watching': 'Vous n’avez pas de main à voir pour l’instant.',
  'mickey-mantle.read.hand':
    '{hand}. Cartes jouables\u00a0: {count, plural, =0 {aucune} other {{cards}}}.',
  'mickey-mantle.status.skip':
    'Vous n’avez aucune carte jouable{waits, select, true {. Appuyez sur Entrée pour sauter votre tour} other {\u00a0: vous sautez votre tour}}.',
  'mickey-mantle.status.play':
    'À vous\u00a0: jouez {cards}{mayPass, select, true {, ou passez} other {}}.',
  'mickey-mantle.status.play-many':
    'À vous\u00a0: jouez l’une des {count, number} cartes relevées{mayPass, select, true {, ou passez} other {}}.',
  'mickey-mantle.status.between':
    'La donne {deal, number} est finie.{waits, select, true { Appuyez sur Entrée pour la suivante.} other {}}',
  'mickey-mantle.status.next': '{name} va jouer. Appuyez sur Entrée pour continuer.',
  'mickey-mantle.status.playing': '{name} joue…',
  'mickey-mantle.event.played': '{you, select, true {Vous jouez} other {{name} joue}} {card}',
  'mickey-mantle.event.skipped':
    '{you, select, true {Vous sautez votre tour} other {{name} saute son tour}}',
  'mickey-mantle.event.passed':
    '{you, select, true {Vous passez} other {{name} passe}} ({left, plural, =0 {dernière passe} one {# passe restante} other {# passes restantes}})',
  'mickey-mantle.event.deal-ended':
    '{you, select, true {Vous videz votre main} other {{name} vide sa main}} à la donne {deal, number}',
  'mickey-mantle.event.dealt':
    'Donne {deal, number}\u00a0: {you, select, true {vous commencez} other {{name} commence}}',
  'mickey-mantle.event.won': '{you, select, true {Vous gagnez} other {{name} gagne}}',
  'mickey-mantle.ending': '{you, select, true {Vous gagnez\u00a0!} other {{name} gagne}}',
  'mickey-mantle.match-yours':
    '{count, plural, =0 {Vous gagnez le match\u00a0!} other {Vous partagez la victoire avec {names}\u00a0!}}',
  'mickey-mantle.match-theirs':
    '{count, plural, =1 {{names} gagne le match} other {{names} se partagent la victoire}}',
  'mickey-mantle.move.play': 'Jouer {card}',
  'mickey-mantle.move.skip': 'Sauter le tour',
  'mickey-mantle.move.pass': 'Passer',
  'mickey-mantle.move.next': 'Donne suivante',
  'mickey-mantle.refusal.game-over': 'La partie est terminée.',
  'mickey-mantle.refusal.unknown-move':
    'Ce n’est pas une carte. Essayez «\u00a07 trèfle\u00a0» ou «\u00a0dame de cœur\u00a0», ou r pour une carte au hasard.',
  'mickey-mantle.refusal.several-cards': 'Jouez une seule carte à la fois.',
  'mickey-mantle.refusal.must-play': 'Vous avez une carte jouable.',
  'mickey-mantle.refusal.play-or-pass':
    'Vous avez une carte jouable. Pour la retenir, tapez «\u00a0passer\u00a0».',
  'mickey-mantle.refusal.must-open': 'Le 7♦ doit ouvrir la donne.',
  'mickey-mantle.refusal.no-passes': 'Cette table joue sans passes.',
  'mickey-mantle.refusal.no-passes-left':
    'Vous n’avez plus de passe dans cette donne\u00a0: vous devez jouer.',
  'mickey-mantle.refusal.nothing-to-hold-back':
    'Vous n’avez aucune carte jouable\u00a0: vous sautez votre tour. Cela ne coûte pas de passe.',
  'mickey-mantle.refusal.deal-over': 'Cette donne est finie. Appuyez sur Entrée pour la suivante.',
  'mickey-mantle.refusal.deal-not-over': 'Cette donne n’est pas encore finie.',
  'mickey-mantle.refusal.already-played': '{card} est déjà sur la table.',
  'mickey-mantle.refusal.not-in-hand': '{card} n’est pas dans votre main.',
  'mickey-mantle.refusal.needs-neighbour': 'Pour jouer {card}, il faut d’abord {needs}.',
  // No article: it would be le, la or l’, by the card.
  'mickey-mantle.the-card': '{card}',
  'mickey-mantle.reason.no-card': 'Vous n’avez aucune carte jouable',
  'mickey-mantle.reason.only-card': '{card} est votre seule carte jouable',
  'mickey-mantle.reason.next': 'Cette donne est finie',
  'mickey-mantle.reason.goes-out':
    '{card} est votre dernière carte, et passer vous empêcherait de finir',
  'mickey-mantle.reason.saves-pass':
    'Jouer {card} vous laisse une carte de moins, et garde la passe pour plus tard',
  'mickey-mantle.reason.leads':
    '{card} ouvre la voie à votre {goal}, qui attend {waits, plural, one {# carte} other {# cartes}} des autres',
  'mickey-mantle.reason.opens-nothing':
    '{card} n’ouvre rien aux autres. {rival} leur permettrait de jouer {opens}',
  'mickey-mantle.reason.blocks':
    'Garder {rival} bloque {otherBlocks, plural, one {# carte} other {# cartes}} chez les autres. Garder {card} {blocks, plural, =0 {n’en bloquerait aucune} one {n’en bloquerait qu’une} other {n’en bloquerait que #}}',
  'mickey-mantle.reason.frees':
    '{card} vous permet de jouer ensuite {frees}. {rival} ne libère aucune de vos cartes',
  'mickey-mantle.reason.holds-back':
    'Passer retient {rival}, ce qui bloque {otherBlocks, plural, one {# carte} other {# cartes}} chez les autres',
  'mickey-mantle.reason.other.pass': 'Passer laisserait cette voie fermée',
  'mickey-mantle.reason.other.nearer':
    '{rival} mène à votre {goal}, qui n’en attend que {waits, number}',
  'mickey-mantle.reason.other.none': 'Vous n’avez aucune carte au-delà de {rival}',
  'mickey-mantle.reason.other.in-run':
    '{rival} peut attendre\u00a0: vous avez toutes les cartes jusqu’à votre {goal}',
  'mickey-mantle.reason.other.other-end':
    '{rival} peut attendre, car votre {goal} est au moins aussi proche par l’autre bout de la couleur',
  'mickey-mantle.reason.option': '{isPass, select, true {une passe} other {{card}}}',
  'mickey-mantle.reason.close': 'Le coach ne sait pas départager {move} et {over}',
  'mickey-mantle.reason.left-holding':
    'Après {over}, {card} vous est resté en main dans {otherPercent}\u00a0% des parties simulées. Après {move}, dans {percent}\u00a0%',
  'mickey-mantle.reason.wins-more':
    'Après {move}, vous avez gagné {percent}\u00a0% des parties simulées. Après {over}, {otherPercent}\u00a0%',
  'mickey-mantle.tip.continue':
    'Le jeu attend après le tour de chaque ordinateur. Appuyez sur Entrée pour continuer, ou désactivez «\u00a0Tour par tour\u00a0» en bas.',
  'mickey-mantle.tip.pass':
    'Trois fois par donne, vous pouvez passer au lieu de jouer. Faites-le quand vos cartes n’aideraient que les autres. Les points près d’un nom sont les passes restantes.',
  'mickey-mantle.tip.match':
    'En match, chaque carte restée en main compte contre vous\u00a0: posez-en le plus possible, même si vous ne pouvez pas finir.',
  'mickey-mantle.tip.hint':
    'Jouez d’abord vers vos cartes éloignées. Un doute\u00a0? «\u00a0Conseil\u00a0» montre la meilleure carte et dit pourquoi.',

  'hint.score.mickey-mantle': 'Avance',
  'hint.score-means.mickey-mantle': 'L’avance en points que vous pouvez attendre de cette donne.',
  'daily.expert.mickey-mantle':
    '{won, select, true {l’expert a gagné} other {l’expert a fini avec {score, plural, one {# carte} other {# cartes}}}}',
  'mickey-mantle.style.holds-back': 'Retient ses bonnes cartes.',
  'mickey-mantle.style.sevens-first': 'Joue tous ses sept tout de suite, et le reste au hasard.',
  'mickey-mantle.style.follows-suit': 'Continue dans la couleur qui vient d’être jouée.',
  'mickey-mantle.style.lowest-first':
    'Creuse vers le bas, et joue les petites cartes avant les hautes.',
  'mickey-mantle.style.runs-ahead': 'Dévale ses propres suites, une carte après l’autre.',
  'mickey-mantle.style.blocks': 'N’ouvre rien à personne tant qu’il peut l’éviter.',
  'mickey-mantle.style.sevens-last':
    'Prévoit ses coups, et garde ses sept tant qu’une autre carte va.',
  'mickey-mantle.style.remembers': 'Devine votre main d’après chaque carte et chaque tour sauté.',
  'mickey-mantle.meet.sevens-first':
    'Les couleurs s’ouvriront toutes seules. Jouez d’abord vers vos rois et vos deux.',
  'mickey-mantle.meet.follows-suit':
    'Jouez dans la couleur de votre carte la plus lointaine : Canard prolongera la rangée pour vous.',
  'mickey-mantle.meet.lowest-first':
    'Vos petites cartes se libéreront de toute façon. Employez vos tours à avancer vers les hautes.',
  'mickey-mantle.meet.holds-back':
    'Les cartes qu’il vous faut viendront tard. Gardez-en d’inoffensives à jouer en attendant.',
  'mickey-mantle.meet.runs-ahead':
    'Lièvre épuise vite ses coups faciles. Un six ou un huit retenu peut alors l’arrêter net.',
  'mickey-mantle.meet.blocks':
    'Bloquez à votre tour. Sans cartes inoffensives, Loup devra jouer celles qu’il vous faut.',
  'mickey-mantle.meet.sevens-last':
    'Si une couleur reste fermée, soupçonnez Renard. Ne lui offrez rien d’autre, et le sept viendra.',
  'mickey-mantle.meet.remembers':
    'Pas d’astuce ici. Lisez les tours sautés comme Hibou, et comptez ce que chaque carte ouvrirait.',
} as const;
