export const ideas = {
  'puzzle.prompt.mickey-mantle': 'Busca la mejor carta.',
  'idea.blocking': 'El bloqueo',
  'lesson-of.blocking':
    'Guarda una carta que solo esperan los demás. Las suyas siguen atascadas mientras tú juegas las tuyas.',
  'why.blocking': 'Quien no puede jugar pierde el turno, y cada turno perdido es uno que le ganas.',
  'unless.blocking':
    'Al final tendrás que bajar la carta. Si tienes cartas detrás de ella, guardarla también te bloquea a ti.',
  'idea.opening-a-suit': 'Abrir un palo',
  'lesson-of.opening-a-suit':
    'Un siete ayuda a todos, pero sin él no puedes bajar tus cartas de ese palo.',
  'why.opening-a-suit':
    'Un rey o un dos queda lejos de su siete. Los demás necesitan varios turnos para llegar, así que ponlos en marcha pronto.',
  'unless.opening-a-suit':
    'Si solo tienes el siete y sus vecinas, el palo ayuda más a los demás. Déjalo cerrado.',
  'idea.own-way': 'Abrirse camino',
  'lesson-of.own-way':
    'Necesitas cartas de los demás para llegar a las tuyas, así que dales ocasión de jugarlas a tiempo.',
  'why.own-way':
    'Los demás solo bajan las cartas que necesitas cuando no tienen nada mejor. Cuanto antes abras el camino, antes les tocará.',
  'unless.own-way': 'Si tienes todas las cartas del camino, puede esperar: nadie puede cerrártelo.',
  'idea.which-way-first': 'Qué camino primero',
  'lesson-of.which-way-first':
    'Si tus cartas esperan en varios caminos, abre primero el que necesita más cartas de los demás.',
  'why.which-way-first':
    'Solo ganas con tu última carta, así que el camino más lento marca tu ritmo.',
  'unless.which-way-first':
    'Un camino corto puede ir antes si el largo libera muchas cartas a los demás, o si sus turnos perdidos muestran que está atascado.',
  'idea.waiting-move': 'Jugada de espera',
  'lesson-of.waiting-move':
    'Si ninguno de tus caminos corre prisa, juega la carta que menos cambia para los demás.',
  'why.waiting-move': 'No te cuesta nada, y quizá otro tenga que abrir el camino que necesitas.',
  'unless.waiting-move':
    'Si una de tus cartas aún queda lejos de la mesa, esperar le quita los turnos que necesita.',
  'idea.endgame': 'Las últimas cartas',
  'lesson-of.endgame':
    'Con pocas cartas, cuenta los turnos. Ordénalas para no perder ninguno y baja la última la que espera un rival.',
  'why.endgame': 'Un solo turno perdido, tuyo o suyo, decide ya la partida.',
  'unless.endgame':
    'Si tu última carta necesita una de las suyas, debes dejar que la juegue, libere lo que libere.',
} as const;
