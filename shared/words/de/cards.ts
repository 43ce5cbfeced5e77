export const cards = {
  'card.name':
    '{suit, select, C {Kreuz} D {Karo} H {Herz} other {Pik}}-{rank, select, A {Ass} 2 {Zwei} 3 {Drei} 4 {Vier} 5 {Fünf} 6 {Sechs} 7 {Sieben} 8 {Acht} 9 {Neun} 10 {Zehn} J {Bube} Q {Dame} other {König}}',
  'card.count': '{count, plural, one {# Karte} other {# Karten}}',
  'card.playable': '{card}, spielbar',
  'card.hinted': '{card}, empfohlen',
  'card.your-hand': 'Deine Hand',

  'index.A': 'A',
  'index.J': 'B',
  'index.Q': 'D',
  'index.K': 'K',

  'suit.C': 'Kreuz',
  'suit.D': 'Karo',
  'suit.H': 'Herz',
  'suit.S': 'Pik',
} as const;
