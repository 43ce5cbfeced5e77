export const ideas = {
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

  'idea.extension': 'La prórroga',
  'lesson-of.extension':
    'Compara los puntos seguros en 700 con lo que tus cartas, y las que quedan por robar, podrían lograr hasta 1000.',
  'idea.saving-a-coup': 'Guardar un contragolpe',
  'lesson-of.saving-a-coup':
    'Una inmunidad vale más como contragolpe. Guárdala mientras su ataque aún pueda llegar.',
  'idea.safety-now': 'La hora de la inmunidad',
  'lesson-of.safety-now':
    'Una inmunidad no puntúa hasta que se juega. Aquí jugarla vale más que esperar un contragolpe.',
  'idea.attack': 'Atacar primero',
  'lesson-of.attack': 'Podrías ocuparte de tu coche, pero urge más frenar al otro.',
  'idea.driving-on': 'Seguir avanzando',
  'lesson-of.driving-on': 'Podrías jugar un ataque, pero urgen más tus kilómetros.',
  'idea.counting-miles': 'Contar los kilómetros',
  'lesson-of.counting-miles':
    'La carta más larga no siempre es la mejor. Piensa cómo llegarás justo a la meta y cuánto cuesta un 200 en primas.',
  'idea.holding-back': 'Saber esperar',
  'lesson-of.holding-back':
    'No hay por qué jugar una carta solo porque sirve. Aquí te conviene más descartar.',
  'idea.what-to-discard': 'Qué soltar',
  'lesson-of.what-to-discard':
    'Piensa qué puede pasar aún en esta mano y suelta la carta que menos falta te vaya a hacer.',

  'idea.joker-order': 'El orden de los comodines',
  'lesson-of.joker-order':
    'Los comodines actúan de izquierda a derecha: en otro orden, las mismas cartas pueden puntuar más.',
  'idea.flush-draw': 'Proyecto de color',
  'lesson-of.flush-draw': 'Guarda las cartas de un palo y cuenta cuántas quedan por salir.',
  'idea.straight-draw': 'Proyecto de escalera',
  'lesson-of.straight-draw':
    'Guarda cuatro cartas de una escalera y cuenta las que quedan por salir y la completarían.',
  'idea.keeping-pairs': 'Partir de una pareja',
  'lesson-of.keeping-pairs':
    'Las cartas del mismo valor ya puntúan y solo pueden mejorar. Guárdalas y roba para ligar más.',
  'idea.two-ways': 'Dos formas de mejorar',
  'lesson-of.two-ways': 'Guarda cartas que vayan camino de más de una combinación.',
  'idea.drawing-afresh': 'Empezar de cero',
  'lesson-of.drawing-afresh':
    'No guardes ni una pareja ni cuatro cartas de color o de escalera. Aquí prometen más las cartas nuevas.',
  'idea.saving-a-discard': 'Ahorrar un descarte',
  'lesson-of.saving-a-discard':
    'Una jugada también trae cartas nuevas. Suma ya estos puntos y deja los descartes para después.',
  'idea.playing-for-later': 'Jugar para después',
  'lesson-of.playing-for-later':
    'Otra jugada puntúa más ahora, pero en la ronda pesa más lo que guardas y lo que robas.',
} as const;
