export const puzzles = {
  'command.puzzles': 'Retos',
  'refusal.no-puzzle': 'No se ha podido preparar ese reto. Prueba otro tipo u otro juego.',

  'puzzles.about':
    'Cada reto es una posición con una jugada claramente mejor. Solo cuenta el primer intento. Recibes retos cercanos a tu valoración; su dificultad se estima por lo que la máquina necesita calcular.',
  'puzzles.rating':
    'Valoración <b>{rating, number}</b>{isProvisional, select, true { (provisional)} other {}}',
  'puzzles.tally':
    '{tried, plural, =0 {Aún sin intentos} other {Resueltos: {solved, number} de {tried, number}}}',
  'puzzles.solve': 'Resolver',
  'puzzles.daily': 'Reto del día',
  'puzzles.mistakes': 'Tus errores',
  'puzzles.mistakes-note':
    'Los errores de tus partidas, leves o graves, también se convierten en retos, y vuelven hasta que los resuelvas en dos días distintos.',
  'puzzles.of-game': '{label}: {title}',

  'puzzle.title': 'Reto',
  'puzzle.own-title': 'De tu partida',
  'puzzle.subtitle': 'Reto · Valoración {rating, number}',
  'puzzle.own-subtitle': 'Reto · De tu partida n.º\u00a0{deal}',
  'puzzle.own-prompt': 'Aquí fallaste en una de tus partidas. Busca la mejor jugada.',
  'puzzle.difficulty': 'Dificultad estimada: {difficulty, number}',
  'puzzle.first-try': 'Solo cuenta el primer intento.',
  'puzzle.unrated': 'Ya lo habías intentado, así que no cuenta para tu valoración.',
  'puzzle.rated':
    '{solved, select, true {Resuelto.} other {Sin resolver.}} Tu valoración pasa de {before, number} a <b>{after, number}</b>.',
  'puzzle.own-missed': 'Sin resolver. Volverá mañana.',
  'puzzle.own-solved': 'Resuelto. Volverá una vez más, otro día.',
  'puzzle.own-learnt': 'Resuelto en dos días distintos: ya no volverá.',
  'puzzle.sequel': 'Después: {move}.',
  'puzzle.next': 'Siguiente',

  'glance.cost':
    'No has empezado la partida diaria de {game}, así que no cuenta y no corta una racha de victorias.{isFirst, select, true { Pero gastas tu primer intento, lo que corta una racha diaria.} other {}}',
  'glance.demo': 'Puedes parar la demo y seguir jugando, pero ya no contará.',

  'daily.thinking': 'El experto prueba estas cartas…',
  'daily.verdict.beaten':
    'Has batido la marca{helped, select, true { con ayuda} other {}}: {expert}',
  'daily.verdict.matched':
    'Has igualado la marca{helped, select, true { con ayuda} other {}}: {expert}',
  'daily.verdict.unbeaten':
    'La marca resiste{helped, select, true {, pese a la ayuda} other {}}: {expert}',
} as const;
