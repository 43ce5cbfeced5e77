export const cards = {
  'card.name':
    '{rank, select, A {as} 2 {dos} 3 {tres} 4 {cuatro} 5 {cinco} 6 {seis} 7 {siete} 8 {ocho} 9 {nueve} 10 {diez} J {jota} Q {reina} other {rey}} de {suit, select, C {tréboles} D {diamantes} H {corazones} other {picas}}',
  'card.count': '{count, plural, one {# carta} other {# cartas}}',
  'card.playable': '{card}, jugable',
  'card.hinted': '{card}, carta sugerida',
  'card.your-hand': 'Tu mano',

  'index.A': 'A',
  'index.J': 'J',
  'index.Q': 'Q',
  'index.K': 'K',

  'suit.C': 'tréboles',
  'suit.D': 'diamantes',
  'suit.H': 'corazones',
  'suit.S': 'picas',
} as const;
