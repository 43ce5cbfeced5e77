export const ideas = {
  'puzzle.prompt.mille-bornes': 'Busca la mejor jugada.',
  'idea.extension': 'La prórroga',
  'lesson-of.extension':
    'Compara los puntos seguros en 700 con lo que tus cartas, y las que quedan por robar, podrían lograr hasta 1000.',
  'why.extension':
    'La prórroga arriesga el premio del viaje por 300 km más. Compensa si tienes casi todos en la mano y el otro coche va muy atrás.',
  'unless.extension':
    'Al final de la partida importa más el resultado que los puntos: termina si así ganas, y prorroga si así pierdes.',
  'idea.saving-a-coup': 'Guardar un contragolpe',
  'lesson-of.saving-a-coup':
    'Una inmunidad vale más como contragolpe. Guárdala mientras su ataque aún pueda llegar.',
  'why.saving-a-coup':
    'Un contragolpe suma 300 puntos y anula el ataque. Hasta entonces, la inmunidad solo te cuesta un hueco en la mano.',
  'unless.saving-a-coup':
    'Cuando ya han salido todos sus ataques, o la mano va a terminar, no queda nada que esperar.',
  'idea.safety-now': 'La hora de la inmunidad',
  'lesson-of.safety-now':
    'Juega una inmunidad cuando ponga en marcha tu coche, cuando ya no quepa un contragolpe o cuando la mano pueda acabar.',
  'why.safety-now': 'En la mano, una inmunidad no puntúa. Jugada, puntúa y te da otro turno.',
  'unless.safety-now':
    'Al principio de la mano, con el coche en marcha y sus ataques por salir, vale la pena esperar el contragolpe.',
  'idea.attack': 'Atacar primero',
  'lesson-of.attack': 'Si un rival está en marcha y puedes detenerlo, hazlo antes de avanzar.',
  'why.attack':
    'Un ataque te cuesta un turno. A él le cuesta al menos una carta, y a menudo muchos turnos hasta encontrarla.',
  'unless.attack': 'Avanza primero si puedes terminar el viaje, o si el ataque apenas lo frenaría.',
  'idea.driving-on': 'Seguir avanzando',
  'lesson-of.driving-on': 'Mientras tu coche esté en marcha, baja kilómetros.',
  'why.driving-on':
    'Los kilómetros bajados puntúan y nadie te los quita. Pueden detenerte en el turno siguiente.',
  'unless.driving-on': 'Detén primero a un rival que esté en marcha y fuera a llegar antes que tú.',
  'idea.counting-miles': 'Contar los kilómetros',
  'lesson-of.counting-miles':
    'Avanza con tus cartas más largas, pero planea llegar justo a la meta y recuerda lo que cuesta el primer 200.',
  'why.counting-miles':
    'Las cartas cortas caben bajo un límite de velocidad y en la meta, así que siguen sirviendo. Un viaje sin 200 da 300 más.',
  'unless.counting-miles':
    'Si un rival está cerca de la meta, la velocidad vale más que cualquier premio.',
  'idea.holding-back': 'Saber esperar',
  'lesson-of.holding-back':
    'No hay por qué jugar una carta solo porque sirve. Guarda la que rendirá más después y descarta.',
  'why.holding-back':
    'Un 200 puede costar un premio, una carta corta puede estropear una llegada justa, y la última carta da 300 más con el mazo vacío.',
  'unless.holding-back':
    'Cada turno de espera da a un rival la ocasión de detenerte o de llegar antes.',
  'idea.what-to-discard': 'Qué soltar',
  'lesson-of.what-to-discard':
    'Piensa qué puede pasar aún en esta mano y suelta la carta que menos falta te vaya a hacer.',
  'why.what-to-discard':
    'Algunas cartas ya no podrán jugarse nunca, y un remedio repetido rara vez hace falta. Soltarlas no cuesta nada.',
  'unless.what-to-discard':
    'Guarda tu única Luz verde, y un remedio cuyo ataque aún no ha salido, aunque ahora no sirvan.',
  'idea.getting-going': 'Volver a arrancar',
  'lesson-of.getting-going':
    'Si tu coche está parado o limitado y tienes la carta que lo arregla, juégala.',
  'why.getting-going':
    'Un coche parado no puntúa, y la mano se te llena de kilómetros que no puedes bajar.',
  'unless.getting-going':
    'Sin kilómetros en la mano hay menos prisa, y detener a un rival a punto de llegar va primero.',
  'idea.which-hazard': 'Elegir el ataque',
  'lesson-of.which-hazard': 'Elige el ataque más difícil de arreglar y apunta a quien va delante.',
  'why.which-hazard':
    'Una avería pide su remedio y luego Luz verde; la Luz roja solo pide Luz verde, y un límite no detiene a nadie.',
  'unless.which-hazard':
    'Un ataque cuya inmunidad no has visto puede encontrarse un contragolpe. Si la inmunidad la tienes tú, no.',
} as const;
