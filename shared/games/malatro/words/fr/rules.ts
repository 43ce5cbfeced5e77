export const rules = {
  'power.sentences': '{first}. {second}',
  'power.catch': '{gift}. Revers\u00a0: {cost}',
  'power.lasting': '{gift}. Pour le reste du Tournoi\u00a0: {cost}',
  'power.next-round': 'À la prochaine manche jouée\u00a0: {rule}',
  'power.next-shop': 'À votre prochaine visite\u00a0: {rule}',
  'power.after-blind': 'Après chaque blinde\u00a0: {effect}',
  'power.after-boss': 'Après chaque boss\u00a0: {effect}',
  'power.every-play': '{gain} à chaque coup',
  'power.no-interest': 'Votre argent ne rapporte pas d’intérêts',
  'power.targets':
    'Les objectifs {more, select, true {augmentent} other {baissent}} de {size}\u00a0%',
  'power.boss-targets':
    'Les objectifs des boss {more, select, true {augmentent} other {baissent}} de {size}\u00a0%',
  'power.disables-last': 'Le joker le plus à droite est sans effet',
  'power.disables-common': 'Les jokers communs sont sans effet',
  'power.takes-no-slot': 'N’occupe pas de case',
  'power.echoes': 'Le joker marque deux fois, mais ses autres effets ne sont pas doublés',
  'power.no-hardship': 'Aucun handicap',
  'power.plain-deck': 'Les 52 cartes et les règles habituelles',
  'power.piquet-deck': '32 cartes, du 7 à l’as',
  'power.pinochle-deck': '48 cartes\u00a0: du 9 à l’as, chacune en double',
  'power.pack.joker': 'Prenez un joker parmi {choices}',
  'power.pack.charm': 'Prenez un talisman parmi {choices}',
  'power.pack.level': 'Montez d’un niveau une combinaison parmi {choices}',
  'power.pack.card': 'Ajoutez à votre paquet une carte améliorée parmi {choices}',
  'term.jokerSlots':
    '{size, plural, one {# case} other {# cases}} de joker en {more, select, true {plus} other {moins}}',
  'term.charmSlots':
    '{size, plural, one {# case} other {# cases}} de talisman en {more, select, true {plus} other {moins}}',
  'term.interest':
    'Le plafond des intérêts {more, select, true {augmente} other {baisse}} de <money>{size}\u00a0$</money>',
  'term.reward':
    'Les blindes rapportent <money>{size}\u00a0$</money> de {more, select, true {plus} other {moins}}',
  'term.playPay':
    'Chaque coup inutilisé rapporte <money>{size}\u00a0$</money> de {more, select, true {plus} other {moins}}',
  'term.discardPay':
    'Chaque défausse inutilisée {more, select, true {rapporte} other {coûte}} <money>{size}\u00a0$</money>',
  'term.skipPay':
    'Sauter une blinde {more, select, true {rapporte} other {coûte}} aussi <money>{size}\u00a0$</money>',
  'term.discardFee':
    'Chaque défausse {more, select, true {coûte <money>{size}\u00a0$</money>, ou à défaut tout votre argent} other {rapporte <money>{size}\u00a0$</money>}}',
  'term.discount':
    'Les prix {more, select, true {baissent} other {augmentent}} de {size}\u00a0%, hors relances',
  'term.rerollDiscount':
    'Les relances coûtent <money>{size}\u00a0$</money> de {more, select, true {moins} other {plus}}',
  'term.shelves':
    'Les boutiques ont {size, plural, one {# offre} other {# offres}} de {more, select, true {plus} other {moins}}',
  'term.packChoices':
    'Les pochettes offrent {size} choix de {more, select, true {plus} other {moins}}',
  'term.finishChances':
    'Les jokers proposés ont {size, plural, one {# chance} other {# chances}} de {more, select, true {plus} other {moins}} d’avoir une finition',
  'term.levelSteps':
    'Chaque niveau acheté ou pris dans une pochette en donne {size} de {more, select, true {plus} other {moins}}',
  'effect.pays': 'Recevez <money>{sum}\u00a0$</money>',
  'effect.doubles': 'Doublez votre argent, pour un gain de <money>{most}\u00a0$</money> au plus',
  'effect.sell-values': 'Recevez le prix de revente de vos jokers, et gardez-les',
  'effect.raises-favourite':
    'Votre combinaison la plus jouée gagne {steps, plural, one {un niveau} other {# niveaux}}',
  'effect.lowers-favourite': 'Votre combinaison la plus jouée perd un niveau, sauf au niveau 1',
  'effect.raises-last':
    'La dernière combinaison jouée dans la manche gagne {steps, plural, one {un niveau} other {# niveaux}}',
  'effect.raises-all':
    'Chaque combinaison gagne {steps, plural, one {un niveau} other {# niveaux}}',
  'effect.joker':
    'Recevez un joker {rarity, select, legendary {légendaire} rare {rare} uncommon {peu commun} other {commun}} au hasard, si une case est libre',
  'effect.charm': 'Recevez un talisman au hasard, si une case est libre',
  'effect.finishes-any': 'Un de vos jokers sans finition, tiré au sort, en reçoit une au hasard',
  'effect.finishes-first':
    'Votre joker sans finition le plus à gauche reçoit la finition {name}. {text}',
  'effect.plays': '{count, plural, one {Un coup} other {# coups}} de plus dans cette manche',
  'effect.discards':
    '{count, plural, one {Une défausse} other {# défausses}} de plus dans cette manche',
  'effect.dismisses-boss':
    'Lève la règle du boss, et annule ses effets sur l’objectif, les coups, les défausses et la main',
  'effect.burns':
    'Une carte au hasard quitte votre paquet pour de bon, sauf s’il est déjà au minimum',
  'effect.enhances': 'Une carte simple au hasard reçoit l’amélioration {name} ({text})',
  'change.money': '{more, select, true {Vous recevez} other {Vous payez}} {size, number}\u00a0$',
  'change.level': '{combination} passe au niveau {level}',
  'change.all-levels': 'Toutes les combinaisons progressent',
  'change.gained': 'Vous recevez {name}\u00a0: {text}',
  'change.finish': '{joker} reçoit la finition {finish}\u00a0: {text}',
  'change.plays': 'Il reste {count, plural, one {# coup} other {# coups}}',
  'change.discards': 'Il reste {count, plural, one {# défausse} other {# défausses}}',
  'change.boss': 'La règle du boss est levée',
  'change.nothing': 'Il ne se passe rien',
  'feat.ante': 'Atteindre le palier {ante}',
  'feat.combination': 'Jouer {combination} en Tournoi',
  'feat.money': 'Avoir {sum}\u00a0$ en poche',
  'feat.charms': 'Utiliser {count} talismans en un Tournoi',
  'feat.score': 'Marquer {score, number} en un coup',
  'feat.skips': 'Sauter {count} blindes en un Tournoi',
  'feat.level': 'Monter une combinaison au niveau {level}',
  'feat.win': 'Gagner un Tournoi{stake, plural, =1 {} other { à la mise # ou plus}}',
  'privilege.pardon': 'Aucune carte n’est empêchée de marquer',
  'privilege.sight': 'Aucune carte n’est piochée face cachée',
  'privilege.held-enhancements': 'Toute amélioration agit aussi quand sa carte reste en main',
  'privilege.held-cards':
    'Les cartes visibles restées en main marquent comme si elles étaient jouées',
  'privilege.first-and-last':
    'Pour les gains des jokers, chaque coup est le premier et le dernier de la manche',
  'privilege.highest-level': 'Toute combinaison est jouée au niveau de votre plus haute',
  'privilege.head-start':
    'Chaque manche commence avec la moitié de votre meilleur coup, jusqu’à la moitié de l’objectif',
  'privilege.shop-on-skip': 'Sauter une blinde ouvre quand même une boutique',
  'privilege.free-purchase':
    'Votre premier achat dans chaque boutique est gratuit, sauf après une relance',
  'privilege.full-price': 'Les jokers se vendent à leur plein prix',
  'privilege.more-permits': 'Chaque boutique propose un permis, même après un achat',
  'power.counts-as': '{made} compte aussi comme\u00a0: {also}',
  'power.any-flush': '{kinds} complètent n’importe quelle couleur',
  'power.held-chips':
    'Chaque carte visible restée en main ajoute <chips>{factor} fois ses jetons</chips>',
  'power.saves-discards':
    'Jusqu’à {most} défausses inutilisées passent à la manche suivante (ici {count})',
  'power.each-in-deck': '{gain} par {kind} de votre paquet',
  'power.each-spare': '{gain} par carte au-delà de 52 dans votre paquet',
  'power.each-suited': '{gain} par carte au-delà de 13 dans votre enseigne la plus longue',
  'power.each-growth': '{gain} pour chaque fois qu’un de vos jokers a grandi',
  'power.each-catch': '{gain} par joker qui a un revers',
  'power.each-mastered': '{gain} par combinaison de niveau 3 ou plus',
  'power.unless-includes': '{gain} sauf si le coup contient {combination}',
  'power.binds': 'Seuls les jokers communs peuvent être vendus',
  'power.stocks.common': 'Boutiques et pochettes n’offrent que des jokers communs',
  'power.stocks.finer': 'Boutiques et pochettes n’offrent aucun joker commun',
  'power.stocks.growing':
    'Boutiques et pochettes n’offrent que des jokers qui grandissent ou rétrécissent',
  'power.stocks.bargain': 'Boutiques et pochettes n’offrent que des jokers à revers',
  'power.challenge': '{deck}, avec {jokers} pour de bon. {rule}',
  'kind.enhanced-as': 'carte «\u00a0{name}\u00a0»',
  'effect.takes-money': 'Vous perdez l’argent que vous aviez gardé',
  'effect.rent':
    'Chaque joker au-delà de {free} coûte <money>1\u00a0$</money> de loyer, pris sur votre argent',
  'effect.loses-cheapest':
    'Avec plus de {safe} jokers, le moins cher s’use et disparaît, le plus à gauche en cas d’égalité',
  'effect.waters':
    'Vos jokers qui grandissent le font {steps, plural, one {une fois} other {# fois}} de plus',
  'effect.enhances-some':
    '{count} cartes simples au hasard reçoivent l’amélioration {name} ({text})',
  'effect.turns-into': '{count} cartes au hasard deviennent des {rank}',
  'effect.copies-court': '{count} valets, dames ou rois au hasard sont copiés',
  'effect.dyes': '{count} cartes au hasard passent à votre enseigne la plus longue',
  'change.lost': '{name} disparaît',
  'change.grown': '{name} grandit\u00a0: {text}',
  'feat.run': 'Jouer un Tournoi, gagné ou perdu',
  'feat.growth': 'Faire grandir un joker {count} fois',
  'feat.costs': 'Utiliser {count, plural, one {un talisman} other {# talismans}} à coût durable',
  'feat.permits': 'Posséder {count} permis',
  'feat.enhanced': 'Avoir {count} cartes améliorées dans son paquet',
  'feat.suit': 'Avoir {count} cartes d’une même enseigne dans son paquet',
  'feat.finishes': 'Avoir {count} jokers à finition',
  'feat.levels': 'Avoir {count} combinaisons de niveau {level} ou plus',
} as const;
