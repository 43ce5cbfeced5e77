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
    'Recevez un joker {rarity, select, rare {rare} uncommon {peu commun} other {commun}} au hasard, si une case est libre',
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
} as const;
