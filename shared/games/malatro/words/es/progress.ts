export const progress = {
  'daily.mark.malatro':
    '{won, select, true {El experto ganó: gana con más de {score, number}} other {El experto perdió: gana, o supera {score, number}}}',
  'daily.mark-long.malatro':
    '{won, select, true {El experto ganó: gana con más de {score, number}} other {El experto perdió: gana más de {progress, plural, one {# ronda} other {# rondas}}}}',
  'peak.malatro': 'Desafíos{peak, plural, =0 {} other { · Mejor apuesta: #}}',
  'malatro.lesson.shop': 'Tienda, orden de comodines y un jefe',
  'malatro.cue.joker':
    'Alcanza el objetivo con manos de póquer, con ayuda de comodines. Toma el Codicioso, que premia los diamantes.',
  'malatro.cue.begin': 'Tienes tres jugadas para sumar 1000. Empieza la ronda.',
  'malatro.cue.pair':
    'Una jugada vale sus fichas por su multiplicador. Haz clic en los dos reyes, y juega la pareja.',
  'malatro.cue.discard':
    'Cinco de un palo valen mucho más. Selecciona las cuatro cartas que no son diamantes, y descártalas por otras.',
  'malatro.cue.flush':
    'Cinco diamantes son color, y tu comodín sube el multiplicador por cada uno. Juégalos.',
  'malatro.cue.buy':
    'En una Campaña, cada ronda ganada paga una visita a la tienda. Compra la Vela, que suma 18 al multiplicador.',
  'malatro.cue.order':
    'Los comodines actúan de izquierda a derecha: suma primero y multiplica después. Arrastra la Vela a la izquierda, o pulsa Mayús e Izquierda sobre ella.',
  'malatro.cue.leave': 'El dinero que guardas da intereses, así que sal de la tienda.',
  'malatro.cue.boss':
    'Cada tercera ronda es un jefe, que cambia una regla. Lee la del Rebelde, y enfréntate a él.',
  'malatro.cue.nines':
    'Aquí las figuras no puntúan, pero una pareja activa los Gemelos. Juega los dos nueves.',
  'malatro.instead.joker':
    'En una partida tuya valdría cualquier comodín. A estas cartas les va el Codicioso.',
  'malatro.instead.pair': 'Juega solo los dos reyes, y guarda tus diamantes para después.',
  'malatro.instead.discard':
    'Descartar no gasta jugada. Tira las otras cuatro cartas, para tener más opciones de un diamante.',
  'malatro.instead.flush': 'Nada puntúa aquí tanto como los cinco diamantes juntos.',
  'malatro.instead.buy': 'Ahora viene el jefe, y la Vela es lo que te da fuerza para vencerlo.',
  'malatro.instead.order':
    'Así, una pareja multiplica por 2 × 2 + 18 = 22. Con la Vela primero, por (2 + 18) × 2 = 40.',
  'malatro.instead.leave': 'Ya tienes lo que pide este jefe: ahorra el resto.',
  'malatro.instead.nines': 'Los dos nueves bastan para llegar al objetivo: juega solo esos.',
  'malatro.lesson-end.first':
    '¡Has ganado! Eso era una ronda de Clásico. Otra partida guiada enseña la Campaña y su tienda.',
  'malatro.lesson-end.shop':
    '¡Has vencido al jefe! Una Campaña tiene ocho, así que sigue comprando comodines que combinen bien.',
  'medal.bare-hands': 'A mano limpia',
  'medal.one-play': 'A la primera',
  'medal.first-run': 'Quien ríe el último',
  'medal.high-stakes': 'Apuesta fuerte',
  'medal.big-play': 'Millonada',
  'medal-note.bare-hands': 'Gana en Clásico sin comodines.',
  'medal-note.one-play': 'Gana en Clásico con tu primera jugada.',
  'medal-note.first-run': 'Gana una Campaña.',
  'medal-note.high-stakes': 'Gana una Campaña con apuesta {goal, number}.',
  'medal-note.big-play': 'Suma {goal, number} con una jugada.',
  'medal.challenger': 'Aspirante',
  'medal.champion': 'A prueba de todo',
  'medal-note.challenger': 'Gana {goal, number} desafíos distintos.',
  'medal-note.champion': 'Gana los {goal, number} desafíos.',
} as const;
