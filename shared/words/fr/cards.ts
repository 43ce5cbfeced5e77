export const cards = {
  'card.name':
    '{rank, select, A {as} 2 {deux} 3 {trois} 4 {quatre} 5 {cinq} 6 {six} 7 {sept} 8 {huit} 9 {neuf} 10 {dix} J {valet} Q {dame} other {roi}} de {suit, select, C {trèfle} D {carreau} H {cœur} other {pique}}',
  'card.count': '{count, plural, one {# carte} other {# cartes}}',
  'card.playable': '{card}, jouable',
  'card.hinted': '{card}, carte conseillée',
  'card.your-hand': 'Votre main',
  'index.A': 'A',
  'index.J': 'V',
  'index.Q': 'D',
  'index.K': 'R',
  'suit.C': 'trèfle',
  'suit.D': 'carreau',
  'suit.H': 'cœur',
  'suit.S': 'pique',
} as const;
