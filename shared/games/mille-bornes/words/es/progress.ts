export const progress = {
  'mille-bornes.lesson.safeties': 'Inmunidades, contragolpe y prolongación',
  'mille-bornes.cue.roll':
    'Llega justo a 700 km, robando una carta y jugando otra en cada turno. Para arrancar, haz clic en Luz verde.',
  'mille-bornes.cue.miles': 'Ya estás en marcha: juega el 200 para avanzar esa distancia.',
  'mille-bornes.cue.hazard': 'Las cartas rojas son ataques contra el coche rival: juega Luz roja.',
  'mille-bornes.cue.remedy':
    'Un Pinchazo te ha detenido. Cada ataque tiene su remedio: aquí, la Rueda de repuesto.',
  'mille-bornes.cue.roll-again': 'Tras un remedio necesitas otra Luz verde para seguir.',
  'mille-bornes.cue.two-hundreds': 'Juega tu segundo 200: un viaje solo permite dos.',
  'mille-bornes.cue.discard':
    'El Límite de velocidad solo permite 25 y 50, así que nada sirve. Haz clic en una Gasolina sobrante para descartarla.',
  'mille-bornes.cue.limit': 'Fin de límite te deja correr otra vez.',
  'mille-bornes.cue.drive': 'La carretera está libre: avanza 100.',
  'mille-bornes.cue.exactly': 'No puedes pasarte, y otro 100 suma justo 700.',
  'mille-bornes.cue.finish': 'En 700 puedes parar o seguir. Elige terminar, y ganas la carrera.',
  'mille-bornes.cue.safety':
    'Una inmunidad te protege para siempre y te da otro turno. Con Prioridad nunca necesitas Luz verde.',
  'mille-bornes.cue.keep-ace': 'Guarda de momento tu otra inmunidad, y avanza 200.',
  'mille-bornes.cue.coup':
    '¡Un Accidente, y tienes su inmunidad! Responder al instante es un contragolpe, que vale 300 puntos.',
  'mille-bornes.cue.after-coup': 'El Accidente ya no está, y sigue siendo tu turno: avanza 100.',
  'mille-bornes.cue.extend':
    'Llevas mucha ventaja y tienes los 300 km en la mano: prolonga a 1000 para ganar una prima.',
  'mille-bornes.cue.long-trip': 'Ahora los dos coches corren a 1000: juega el 200.',
  'mille-bornes.cue.last': 'Un 100 más completa el viaje.',
  'mille-bornes.instead.no-discard':
    'Descartar desperdicia el turno cuando tienes una carta que ayuda.',
  'mille-bornes.instead.largest':
    'Juega la distancia mayor mientras puedas: un ataque puede llegar en cualquier momento.',
  'mille-bornes.instead.discard': 'Necesitarás tus kilómetros. Tienes dos Gasolinas, y una sobra.',
  'mille-bornes.instead.finish':
    'No tienes kilómetros para el viaje largo: quédate con la victoria.',
  'mille-bornes.instead.keep-ace':
    'Haz la jugada marcada y guarda el As del volante: vale más como respuesta a un Accidente.',
  'mille-bornes.instead.coup': 'Si robas, pierdes el contragolpe y sus 300 puntos.',
  'mille-bornes.instead.extend':
    'Terminar es seguro, pero con estas cartas 1000 queda a dos turnos y da más.',
  'mille-bornes.lesson-end.first':
    '¡Has ganado! Un torneo son varias manos así, hasta 5000 puntos. Otra partida guiada enseña las inmunidades.',
  'mille-bornes.lesson-end.safeties':
    '¡Has ganado, con contragolpe y prolongación! Guarda una inmunidad mientras pueda llegar su ataque, y prolonga si tienes los kilómetros.',
  'ladder.contest.mille-bornes': 'Un torneo para dos, a 5000 puntos.',
  'daily.mark.mille-bornes':
    '{won, select, true {El experto ganó: gana con más de {score, number}} other {El experto perdió: gana, o supera {score, number}}}',
  'medal.two-coups': 'Doble réplica',
  'medal.many-coups': 'Maestro de esgrima',
  'medal.long-road': 'La larga ruta',
  'medal.shut-out': 'Clavado en la salida',
  'medal.grand-hand': 'Gran vuelta',
  'medal.overtaking': 'Adelantamiento',
  'medal-note.two-coups': 'Da {goal, number} contragolpes en una mano.',
  'medal-note.many-coups': 'Da {goal, number} contragolpes en total.',
  'medal-note.long-road': 'Completa {goal, number} viajes de 1000 km.',
  'medal-note.shut-out': 'Llega a 700 sin que un rival se haya movido.',
  'medal-note.grand-hand': 'Suma {goal, number} puntos en una mano.',
  'medal-note.overtaking': 'Gana un torneo tras ir {goal, number} puntos por detrás.',
} as const;
