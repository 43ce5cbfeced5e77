export const career = {
  'career.deck': 'Paquet',
  'career.stake': 'Mise',
  'career.stake-of': '{deck}\u00a0: {stake}',
  'career.locked': '{name}, à débloquer',
  'career.is-locked': '{name} reste à débloquer. Pour cela\u00a0: {feat}.',
  'career.stake-feat': 'Gagner avec ce paquet à la {stake}',
  'career.and-lower': 'Les mises inférieures s’appliquent aussi.',
  'career.unknown':
    'Votre carnet est illisible pour le moment\u00a0: ce Tournoi se joue avec le Paquet simple et la première mise.',
  'career.recap':
    'Palier {ante, number}, meilleur coup {best, number}. {count, plural, =0 {Aucun joker} other {{jokers}}}.',
  'collection.shelf': 'Type d’élément',
  'collection.shelf.deck': 'Paquets',
  'collection.shelf.joker': 'Jokers',
  'collection.shelf.finish': 'Finitions',
  'collection.shelf.charm': 'Talismans',
  'collection.shelf.pack': 'Pochettes',
  'collection.shelf.permit': 'Permis',
  'collection.shelf.reward': 'Primes',
  'collection.shelf.boss': 'Boss',
  'collection.tally': '{count, number} sur {total, number}',
  'collection.unmet':
    '{count, plural, =0 {Vous avez tout découvert.} other {Encore # à découvrir dans les Tournois de Malatro.}}',
  'collection.locked.deck':
    '{count, plural, =0 {Tous les paquets sont débloqués.} other {Encore # à débloquer dans les Tournois de Malatro.}} Une victoire ouvre la mise suivante du paquet.',
  'collection.lock': 'Pour le débloquer\u00a0: {feat}',
  'collection.deck-runs':
    '{runs, plural, =0 {Pas encore joué} one {# Tournoi} other {# Tournois}}{wins, plural, =0 {} one { · # victoire} other { · # victoires}}',
  'collection.best': 'Record\u00a0: {stake}',
  'collection.uses.joker':
    '{uses, plural, =0 {Jamais détenu} one {Détenu # manche} other {Détenu # manches}} · {wins, plural, =0 {aucune victoire} one {# victoire} other {# victoires}}',
  'collection.uses.finish':
    '{uses, plural, =0 {Jamais détenue} one {Détenue # manche} other {Détenue # manches}} · {wins, plural, =0 {aucune victoire} one {# victoire} other {# victoires}}',
  'collection.uses.charm':
    '{uses, plural, =0 {Jamais utilisé} other {Utilisé # fois}} · {wins, plural, =0 {aucune victoire} one {# victoire} other {# victoires}}',
  'collection.uses.pack':
    '{uses, plural, =0 {Jamais ouverte} other {Ouverte # fois}} · {wins, plural, =0 {aucune victoire} one {# victoire} other {# victoires}}',
  'collection.uses.permit':
    '{uses, plural, =0 {Jamais acheté} other {Acheté # fois}} · {wins, plural, =0 {aucune victoire} one {# victoire} other {# victoires}}',
  'collection.uses.reward':
    '{uses, plural, =0 {Jamais prise} other {Prise # fois}} · {wins, plural, =0 {aucune victoire} one {# victoire} other {# victoires}}',
  'collection.uses.boss':
    '{uses, plural, =0 {Jamais affronté} other {Affronté # fois}} · {wins, plural, =0 {aucune victoire} one {# victoire} other {# victoires}}',
  'set-note.tricksters': 'Des jokers qui changent ce qui fait une combinaison',
  'set-note.gardeners': 'Des jokers qui grandissent, et ceux qui les soignent',
  'set-note.bargainers': 'Des jokers puissants à revers, et de quoi le contourner',
  'set-note.traders': 'Des jokers qui changent la boutique',
  'set-note.smiths': 'Des jokers qui améliorent les cartes, et ceux qui en profitent',
  'set-note.sharpers': 'Des jokers qui remodèlent votre paquet',
  'set-note.scholars': 'Des jokers qui montent les niveaux et les récompensent',
  'set-note.travellers': 'Des jokers qui changent les manches et les blindes sautées',
  'set-note.legends': 'Jamais en vente\u00a0: seul le talisman Invocation en appelle un',
  'career.challenge': 'Défi',
  'career.won': '{name}, gagné',
  'career.challenge-feat': 'Gagner {count, plural, one {un défi} other {# défis}} de plus',
  'career.set-of': 'la série {name}',
  'career.challenge-of': 'le défi {name}',
  'career.nearest':
    'Le plus proche\u00a0: {name}. {feat}{goal, plural, =1 {} other { (déjà {reached, number})}}.',
  'collection.shelf.set': 'Séries',
  'collection.shelf.challenge': 'Défis',
  'collection.locked.set':
    '{count, plural, =0 {Toutes les séries sont ouvertes.} other {Encore # à débloquer.}} Les jokers d’une série ouverte rejoignent vos Tournois.',
  'collection.locked.challenge':
    '{count, plural, =0 {Tous les défis sont ouverts.} other {Encore # à débloquer. Chaque victoire en ouvre un autre.}}',
  'collection.set-size': '{jokers, plural, one {# joker} other {# jokers}}',
  'collection.nearness': 'Votre record\u00a0: {reached, number} sur {goal, number}',
  'collection.challenge': '{isWon, select, true {Gagné} other {Pas encore gagné}}',
  'collection.new': 'Nouveau',
} as const;
