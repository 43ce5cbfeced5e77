export const puzzles = {
  'puzzle.prompt.mickey-mantle': 'Busca la mejor carta.',

  'idea.blocking': 'El bloqueo',
  'lesson-of.blocking':
    'Guarda una carta que solo esperan los demás. Las suyas siguen atascadas mientras tú juegas las tuyas.',
  'idea.opening-a-suit': 'Abrir un palo',
  'lesson-of.opening-a-suit':
    'Un siete ayuda a todos, pero sin él no puedes bajar tus cartas de ese palo.',
  'idea.own-way': 'Abrirse camino',
  'lesson-of.own-way':
    'Necesitas cartas de los demás para llegar a las tuyas, así que dales ocasión de jugarlas a tiempo.',
  'idea.which-way-first': 'Qué camino primero',
  'lesson-of.which-way-first':
    'Tienes cartas esperando en más de un camino. Abre el que menos puede esperar.',
  'idea.waiting-move': 'Jugada de espera',
  'lesson-of.waiting-move':
    'El camino a tus otras cartas puede esperar un turno. Juega antes una carta que no necesites para abrirlo.',
  'idea.endgame': 'Las últimas cartas',
  'lesson-of.endgame':
    'Alguien está a punto de terminar, y tú también. El orden de tus últimas cartas decide quién llega antes.',
};
