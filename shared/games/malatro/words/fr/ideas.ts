export const ideas = {
  'puzzle.prompt.malatro':
    'Trouvez quoi jouer ou défausser. En Tournoi, vous pouvez d’abord déplacer les jokers.',
  'idea.joker-order': 'L’ordre des jokers',
  'lesson-of.joker-order':
    'Les jokers agissent de gauche à droite\u00a0: dans un autre ordre, les mêmes cartes peuvent rapporter plus.',
  'why.joker-order':
    'Placez les jokers qui ajoutent au multiplicateur avant ceux qui le multiplient\u00a0: (4 + 8) × 2 fait 24, mais 4 × 2 + 8 fait 16.',
  'unless.joker-order':
    'Un joker qui copie a besoin du bon voisin, et certains boss éteignent une place de la rangée.',
  'idea.flush-draw': 'Tirage couleur',
  'lesson-of.flush-draw':
    'Gardez les cartes d’une même couleur, et comptez combien il en reste à venir.',
  'why.flush-draw':
    'Avec quatre cartes d’une couleur, environ neuf la complètent, et quatre nouvelles cartes en apportent une plus d’une fois sur deux.',
  'unless.flush-draw':
    'Si la couleur est presque épuisée, ou qu’elle n’atteindrait pas l’objectif, tirez à autre chose.',
  'idea.straight-draw': 'Tirage quinte',
  'lesson-of.straight-draw':
    'Gardez quatre cartes d’une quinte, et comptez les cartes à venir qui la compléteraient.',
  'why.straight-draw':
    'Quatre cartes qui se suivent se complètent aux deux bouts, par huit cartes. C’est presque aussi bon qu’un tirage couleur.',
  'unless.straight-draw':
    'Avec un trou au milieu, ou un as au bout, seules quatre cartes vous aident.',
  'idea.keeping-pairs': 'Bâtir sur une paire',
  'lesson-of.keeping-pairs':
    'Des cartes de même valeur marquent déjà, et ne peuvent que s’améliorer. Gardez-les et tirez.',
  'why.keeping-pairs':
    'Une couleur manquée ne rapporte presque rien. Un full manqué reste une paire, ou deux.',
  'unless.keeping-pairs':
    'Si seule une grosse combinaison atteint l’objectif, une petite, même sûre, ne sert à rien.',
  'idea.two-ways': 'Double tirage',
  'lesson-of.two-ways': 'Gardez des cartes qui peuvent mener à plusieurs combinaisons.',
  'why.two-ways':
    'Les chances des deux tirages s’ajoutent, et vous choisissez après avoir vu les nouvelles cartes.',
  'unless.two-ways':
    'Chaque carte gardée est une carte piochée en moins. Deux tirages faibles valent moins qu’un bon.',
  'idea.drawing-afresh': 'Repartir à neuf',
  'lesson-of.drawing-afresh':
    'Si rien dans votre main ne mène à assez de points, gardez les meilleures cartes et piochez le plus possible.',
  'why.drawing-afresh':
    'Cinq nouvelles cartes ouvrent plus de voies vers une grosse combinaison qu’un faible début.',
  'unless.drawing-afresh':
    'Ne cassez pas un tirage auquel il ne manque qu’une carte et qui atteindrait l’objectif.',
  'idea.saving-a-discard': 'Épargner une défausse',
  'lesson-of.saving-a-discard':
    'Si votre main rapporte déjà sa part de l’objectif, jouez-la et gardez vos défausses.',
  'why.saving-a-discard':
    'Jouer apporte aussi de nouvelles cartes, et une défausse sert surtout quand la main est mauvaise.',
  'unless.saving-a-discard': 'Au dernier coup, il n’y a plus de raison de les garder.',
  'idea.playing-for-later': 'Préparer la suite',
  'lesson-of.playing-for-later':
    'Servez-vous d’un coup comme d’une défausse\u00a0: complétez-le de cartes inutiles, et gardez celles d’une grosse combinaison.',
  'why.playing-for-later':
    'Une grosse combinaison bat plusieurs petites, et chaque carte jouée en apporte une nouvelle.',
  'unless.playing-for-later':
    'Au dernier coup, ou quand un coup atteint l’objectif, seul son score compte.',
  'idea.using-discards': 'Se servir des défausses',
  'lesson-of.using-discards':
    'Divisez ce qui manque par les coups restants. Si votre main rapporte moins, défaussez avant de jouer.',
  'why.using-discards':
    'Les coups sont rares, et un coup faible est perdu pour de bon. Une défausse n’en coûte aucun.',
  'unless.using-discards':
    'Une main qui fait déjà sa part se joue, et certains jokers ou boss font payer les défausses.',
  'idea.best-play': 'Trouver le meilleur coup',
  'lesson-of.best-play':
    'Avant de jouer, cherchez dans toute la main les quintes, les couleurs et ce que vos jokers récompensent.',
  'why.best-play':
    'Les jetons sont multipliés\u00a0: une combinaison un peu meilleure rapporte souvent le double.',
  'unless.best-play': 'Un coup plus petit est juste s’il garde les cartes d’un bien plus gros.',
  'idea.using-a-charm': 'Utiliser un talisman',
  'lesson-of.using-a-charm':
    'Avant un coup perdant, essayez chaque talisman sur les cartes qui font presque une combinaison.',
  'why.using-a-charm':
    'Une seule carte changée peut compléter une couleur. Un talisman encore en main à la fin du Tournoi est gâché.',
  'unless.using-a-charm':
    'Dans une manche gagnée d’avance, gardez un talisman qui ne sert qu’en manche.',
  'idea.spending': 'Dépenser à temps',
  'lesson-of.spending':
    'Ne quittez pas la boutique avec de l’argent qui vous aurait renforcé pour le prochain boss.',
  'why.spending':
    'Les objectifs montent plus vite que les intérêts, et l’argent ne vaut plus rien une fois la blinde perdue.',
  'unless.spending':
    'Si vous faites déjà plusieurs fois l’objectif du boss, laissez l’argent rapporter.',
  'idea.best-buy': 'Le meilleur achat',
  'lesson-of.best-buy':
    'Achetez ce qui manque à votre rangée\u00a0: des jetons, du multiplicateur, ou de quoi le multiplier.',
  'why.best-buy':
    'Les trois se multiplient entre eux\u00a0: renforcer le plus faible rapporte le plus.',
  'unless.best-buy':
    'Au début, un joker qui grandit ou qui rapporte peut battre celui qui ajoute plus aujourd’hui.',
  'idea.saving-money': 'Garder son argent',
  'lesson-of.saving-money': 'Laissez une offre qui ajoute peu à votre façon de jouer.',
  'why.saving-money':
    'L’argent gardé rapporte des intérêts, et paie le bon joker quand il se présente.',
  'unless.saving-money':
    'Si le prochain boss est hors de portée, le moindre gain vaut plus que l’épargne.',
  'idea.selling': 'Vendre un joker',
  'lesson-of.selling':
    'Vendez votre joker le plus faible quand sa place ou son prix en paie un nettement meilleur.',
  'why.selling':
    'Un joker qui a gagné le premier palier n’ajoute parfois presque rien au cinquième, et les places sont rares.',
  'unless.selling':
    'Un joker qui a grandi perd tout à la vente. Ne vendez jamais sans savoir ce qui le remplace.',
  'idea.skipping': 'Jouer ou sauter',
  'lesson-of.skipping':
    'Jouez une blinde, sauf si sa prime vaut plus que son gain et une visite à la boutique.',
  'why.skipping':
    'Chaque boutique est une occasion de se renforcer, et le boss arrive de toute façon.',
  'unless.skipping':
    'Une prime durable, comme un joker ou un niveau, peut valoir plus qu’une boutique trop chère pour vous.',
} as const;
