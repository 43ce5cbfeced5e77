export const progress = {
  'mickey-mantle.cue.seven':
    'Gana quien juega antes todas sus cartas. Solo un siete abre una fila, así que haz clic en el 7♣.',
  'mickey-mantle.cue.outward':
    'Una fila crece desde su siete, carta a carta, así que tu 6♣ encaja.',
  'mickey-mantle.cue.any-row':
    'Puedes añadir a cualquier fila, la abriera quien la abriera: juega el 6♥.',
  'mickey-mantle.cue.own-way':
    'Ahora encajan dos cartas. Elige el 5♥, porque lleva hacia tu 3♥ y tu A♥.',
  'mickey-mantle.cue.only-one': 'Solo encaja la carta levantada: juégala.',
  'mickey-mantle.cue.skipped':
    'Antes no encajaba nada, y perdiste el turno. Ahora sigue hacia tu as con el 3♥.',
  'mickey-mantle.cue.ace':
    'Un as va en cualquier extremo de su fila y no ayuda a nadie más: juega el A♥.',
  'mickey-mantle.cue.must-play':
    'Tu 9♦ frenaba a los demás, pero hay que jugar si una carta encaja.',
  'mickey-mantle.cue.high-end':
    'Tu A♠ puede ir tras el rey, así que lleva las picas hacia allí con el 10♠.',
  'mickey-mantle.cue.last': 'Juega tu última carta, y habrás terminado.',
  'mickey-mantle.instead.own-way':
    'Esa carta puede esperar. Tus corazones bajos dependen de los demás: empieza por ellos.',
  'mickey-mantle.instead.blocking':
    'Guarda el 9♦ mientras puedas: todos los diamantes más altos esperan detrás.',
  'mickey-mantle.instead.high-end': 'El 10♦ solo ayudaría a los demás. El 10♠ acerca tu as.',
  'mickey-mantle.lesson-end.first':
    '¡Has ganado! Abre camino a tus cartas lejanas, y retén las que necesitan los demás.',
  'ladder.contest.mickey-mantle':
    'Tres repartos entre tres: gana quien se quede con menos cartas en total.',
  'daily.mark.mickey-mantle':
    '{won, select, true {El experto ganó: gana para igualarlo} other {El experto perdió: {score, plural, one {gana} other {gana, o quédate con menos de # cartas}}}}',
  'medal.never-stuck': 'Sin atascos',
  'medal.no-seven': '¿Sietes, para qué?',
  'medal.late-bloomer': 'La espera valió',
  'medal.runaway': 'Muy por delante',
  'medal.sweep': 'Pleno',
  'medal-note.never-stuck': 'Gana {goal, number} repartos sin perder un solo turno.',
  'medal-note.no-seven': 'Gana un reparto sin haber tenido ningún siete.',
  'medal-note.late-bloomer': 'Gana un reparto tras perder {goal, number} turnos.',
  'medal-note.runaway': 'Gana un reparto cuando a cada rival aún le quedan {goal, number} cartas.',
  'medal-note.sweep': 'Termina antes que nadie en todos los repartos de un torneo.',
} as const;
