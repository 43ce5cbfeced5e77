export const game = {
  'mille-bornes.title': 'Mille Bornes',
  'mille-bornes.tagline': 'Cruza Francia a toda velocidad y deja a tu rival en la cuneta.',
  'mille-bornes.credit':
    'Las reglas JaMB son de Courtney Arnold, Mable Flickinger, Brandon Toone y Susan Glaus.',
  'mille-bornes.placeholder': 'Ej.: 100, taller, r',
  'mille-bornes.chance-of': 'Probabilidad de ganar',
  'mille-bornes.chances':
    'La probabilidad de ganar la partida o la carrera contra rivales de nivel Normal.',

  'mille-bornes.variant-label': 'Reglas',
  'mille-bornes.by-variant': 'Por reglas',
  'mille-bornes.score-label': 'Puntos',
  'mille-bornes.mean-score': 'Puntos, media',
  'mille-bornes.scores': 'Puntos al final',
  'mille-bornes.scores-note': 'Partidas terminadas, según tus puntos',
  'variant.jamb': 'Reglas ligeras (JaMB)',
  'variant.standard': 'Estándar',
  'variant.3-players': '3 jugadores',
  'variant.4-players': '2 equipos',
  'variant.6-players': '3 equipos',
  'variant.race': 'Carrera única',
  'variant.limit-only': 'Prioridad solo para límites',
  'figure.hands-played': 'Manos jugadas',
  'figure-note.hands-played': 'Hasta el final; una carrera es una mano',
  'figure.hands-won': 'Manos ganadas',
  'figure-note.hands-won': 'En las que tu coche sumó más que cada rival',
  'figure.best-hand': 'Mejor mano',
  'figure-note.best-hand': 'El máximo de puntos de tu coche en una mano',
  'figure.coups': 'Contragolpes',
  'figure-note.coups': 'Los tuyos, en las manos jugadas',
  'figure.miles': 'Kilómetros',
  'figure-note.miles': 'Los de tu coche, en las manos jugadas',
  'tally.handsPlayed': 'Manos jugadas',
  'tally.handsWon': 'Manos ganadas',
  'tally.bestHand': 'Mejor mano',
  'tally.coups': 'Contragolpes',
  'tally.miles': 'Kilómetros',
  'mille-bornes.option.jamb': 'Variante ligera: cinco cartas, puntuación sencilla',
  'mille-bornes.option.standard': 'El juego original: seis cartas, las inmunidades puntúan',
  'mille-bornes.custom.players': 'Jugadores',
  'mille-bornes.custom.count':
    '{players, plural, =4 {# en dos equipos} =6 {# en tres equipos} other {#}}',
  'mille-bornes.custom.length': 'Duración',
  'mille-bornes.length.match': 'Partida',
  'mille-bornes.length.race': 'Carrera única',
  'mille-bornes.right-of-way.full': 'Luz roja y Límite',
  'mille-bornes.right-of-way.limit-only': 'Solo Límite',

  // A name breaks on the card at each ordinary space.
  'mille-bornes.card.25': '25 km',
  'mille-bornes.card.50': '50 km',
  'mille-bornes.card.75': '75 km',
  'mille-bornes.card.100': '100 km',
  'mille-bornes.card.200': '200 km',
  'mille-bornes.card.accident': 'Accidente',
  'mille-bornes.card.flat-tire': 'Pinchazo',
  'mille-bornes.card.out-of-gas': 'Sin gasolina',
  'mille-bornes.card.stop': 'Luz roja',
  'mille-bornes.card.speed-limit': 'Límite de velocidad',
  'mille-bornes.card.repair': 'Taller',
  'mille-bornes.card.spare-tire': 'Rueda de repuesto',
  'mille-bornes.card.gasoline': 'Gasolina',
  'mille-bornes.card.roll': 'Luz verde',
  'mille-bornes.card.end-of-limit': 'Fin de límite',
  'mille-bornes.card.driving-ace': 'As del volante',
  'mille-bornes.card.puncture-proof': 'Rueda blindada',
  'mille-bornes.card.extra-tank': 'Cisterna',
  'mille-bornes.card.right-of-way': 'Prioridad',
  'mille-bornes.unit': 'km',

  'mille-bornes.purpose.distance': 'Avanza {miles} km. Tu coche debe estar en marcha.',
  'mille-bornes.purpose.200': 'Avanza 200 km. Máximo dos por mano; anula la prima de viaje seguro.',
  'mille-bornes.purpose.hazard':
    'Detiene a un rival en marcha hasta que juegue {remedy} y Luz verde.',
  'mille-bornes.purpose.stop': 'Detiene a un rival en marcha hasta que juegue Luz verde.',
  'mille-bornes.purpose.speed-limit':
    'Limita a un rival a 50 km por carta hasta que juegue Fin de límite.',
  'mille-bornes.purpose.remedy': 'El remedio contra {hazard}. Después, arranca con Luz verde.',
  'mille-bornes.purpose.roll': 'Arranca tu coche: al salir, tras una Luz roja o tras un remedio.',
  'mille-bornes.purpose.end-of-limit': 'Quita el Límite de velocidad a tu coche.',
  'mille-bornes.purpose.safety':
    'Anula e impide {hazard}, y repites turno. Guárdala para un contragolpe.',
  'mille-bornes.purpose.right-of-way':
    '{full, select, true {Anula e impide Luz roja y Límite de velocidad. No necesitas Luz verde, y repites turno.} other {Solo anula e impide Límite de velocidad. Aún necesitas Luz verde, y repites turno.}}',

  'mille-bornes.car':
    '{you, select, true {Tu coche} other {{computer, select, true {Coche de la máquina} other {Coche de {name}}}}}',
  // A colour arrives capitalised, so a select lowers it.
  'mille-bornes.car-of':
    'Coche {colour, select, Azul {azul} Rojo {rojo} Verde {verde} other {{colour}}}: {crew}',
  'mille-bornes.you': 'Tú',
  'mille-bornes.computer': 'Máquina',
  'mille-bornes.driver':
    '{second, select, true {Copiloto} other {Piloto}} {colour, select, Azul {azul} Rojo {rojo} Verde {verde} other {{colour}}}',
  'mille-bornes.colour.blue': 'Azul',
  'mille-bornes.colour.red': 'Rojo',
  'mille-bornes.colour.green': 'Verde',
  'mille-bornes.score-of': '{car} {points, number}',
  'mille-bornes.all-scores':
    '{cars, plural, =3 {{first}, {second}, {third}} other {{first}, {second}}}',
  'mille-bornes.miles': '<b>{miles}</b> km',
  'mille-bornes.rolling': 'En marcha',
  'mille-bornes.needs-roll': 'Parado',
  'mille-bornes.lifted': 'Anulado',
  'mille-bornes.limited': 'Límite 50',
  'mille-bornes.zone.battle': 'Batalla',
  'mille-bornes.zone.speed': 'Velocidad',
  'mille-bornes.zone.distance': 'Distancia',
  'mille-bornes.zone.safeties': 'Inmunidades',
  'mille-bornes.match': '{length, select, race {Carrera} other {Partida}}',
  'mille-bornes.match-sign':
    '{length, select, race {Carrera única} other {Mano {hand} · a {target, number}}}',
  'mille-bornes.road': 'La carrera es a {target} km: {scores}',
  'mille-bornes.held':
    '{card}{drawn, select, true {, carta recién robada} other {}}{playable, select, true {, jugable} other {}}',
  'mille-bornes.their-hand':
    'Mano de {name}: {count, plural, one {# carta} other {# cartas}}{shown, select, true {, {cards}} other {}}',

  'mille-bornes.pile.battle':
    'Pila de batalla: {empty, select, true {vacía} other {{top} encima}}, {rolling, select, true {coche en marcha} other {coche parado}}',
  'mille-bornes.pile.speed':
    'Pila de velocidad: {empty, select, true {vacía} other {{top} encima}}, {limited, select, true {límite de 50} other {sin límite}}',
  'mille-bornes.pile.distance': 'Distancia: {miles} km{count, plural, =0 {} other {, con {cards}}}',
  'mille-bornes.pile.safeties': 'Inmunidades: {count, plural, =0 {ninguna} other {{cards}}}',
  'mille-bornes.pile.by-coup': '{card} por contragolpe',
  'mille-bornes.pile.draw':
    'Mazo: {count, plural, one {# carta} other {# cartas}}{shown, select, true {, sigue {next}} other {}}',
  'mille-bornes.pile.discard':
    'Pila de descartes: {empty, select, true {vacía} other {{top} encima}}',
  'mille-bornes.read.hand':
    'Tu mano: {held, plural, =0 {vacía} other {{cards}}}.{drew, select, true { Recién robada: {drawn}.} other {}} Jugables: {fitting, plural, =0 {ninguna} other {{playable}}}.',
  'mille-bornes.read.score':
    '{length, select, race {Puntos en esta carrera: {scores}.} other {Mano {hand}: {scores}. Partida, con esta mano: {totals}.}}',

  'mille-bornes.discard': 'Descartar',
  'mille-bornes.discard-choose': 'Elige qué carta descartar.',
  'mille-bornes.discard-off': 'Descarte cancelado.',
  'mille-bornes.discards.open': 'Cartas vistas',
  'mille-bornes.discards.title': 'Descartes y cartas sin ver',
  'mille-bornes.discards.unseen': 'Sin ver: en el mazo o en otra mano',
  'mille-bornes.discards.count': '<unseen>{card}: </unseen><b>{left}</b> de {all}',
  'mille-bornes.discards.pile':
    '{count, plural, =0 {Aún no hay descartes} one {# descarte} other {# descartes, el último primero}}',
  'mille-bornes.keep-one': 'Guardarla',
  'mille-bornes.keep-all': 'Guardarlas',
  'mille-bornes.done': 'Listo',
  'mille-bornes.aim.choose': 'Elige un coche para {card}.',
  'mille-bornes.aim.aloud':
    'Elige un coche para {card} con las flechas o escribe su color. Esc cancela.',
  'mille-bornes.aim.off': 'Ataque cancelado.',
  'mille-bornes.aim.typed': '«{move}»',

  'mille-bornes.coup': '¡Contragolpe!',
  'mille-bornes.coup-meaning':
    'Anula {hazard}, suma 300 y {outOfTurn, select, true {toma el turno ya} other {juega un turno entero}}.',
  'mille-bornes.coup-decline': 'Mejor robar',
  'mille-bornes.coup-decline-meaning': 'Así pierdes la ocasión.',
  'mille-bornes.extension': '¡700 km!',
  'mille-bornes.extension-aloud': 'Terminar: {finish} Prolongar: {extend}',
  'mille-bornes.stakes.finish':
    'Sumas {points, number} ya{outcome, select, won { y ganas la {length, select, race {carrera} other {partida}}} shared { y compartes la victoria} lost {, pero pierdes la {length, select, race {carrera} other {partida}}} other {}}.',
  'mille-bornes.stakes.extend':
    'Si llegas antes, sumas unos {completing, number}. Si no, pierdes {atRisk, number} en primas{forfeit, plural, =0 {} other { y {rivals, select, computer {la máquina} each {cada rival} other {{car}}} suma {forfeit, number}}}.',

  'mille-bornes.stakes.out-of-reach':
    'Con las cartas que quedan no se llega a 1000. Perderías {atRisk, number} en primas{forfeit, plural, =0 {} other { y {rivals, select, computer {la máquina} each {cada rival} other {{car}}} sumaría {forfeit, number}}}.',
  'mille-bornes.hand-end': 'Fin de la mano',
  'mille-bornes.deal-hand': 'Repartir mano {hand}',
  'mille-bornes.sheet.title': 'Hoja de puntos',
  'mille-bornes.sheet.heading': '{length, select, race {Carrera} other {Mano {hand}}} · {rules}',
  'mille-bornes.sheet.race': '{ended, select, true {Total} other {Por ahora}}',
  'mille-bornes.sheet.numbered': 'Mano {hand}',
  'mille-bornes.sheet.hand': 'Esta mano',
  'mille-bornes.sheet.so-far': 'Esta mano, por ahora',
  'mille-bornes.sheet.earlier': 'Manos anteriores',
  'mille-bornes.sheet.match': 'Partida, a {target, number}',
  'mille-bornes.line.miles': 'Kilómetros',
  'mille-bornes.line.coups': 'Contragolpes',
  'mille-bornes.line.safeties': 'Inmunidades',
  'mille-bornes.line.all-safeties': 'Las 4 inmunidades',
  'mille-bornes.line.trip': 'Viaje completo',
  'mille-bornes.line.delayed-action': 'Llegada tardía',
  'mille-bornes.line.safe-trip': 'Viaje seguro',
  'mille-bornes.line.shut-out': 'Capote',
  'mille-bornes.line.extension': 'Prórroga',

  'mille-bornes.status.end-turn': 'Pulsa Intro para terminar tu turno.',
  'mille-bornes.status.next-turn': 'Turno de {name}. Pulsa Intro para seguir.',
  'mille-bornes.status.playing': 'Juega {computer, select, true {la máquina} other {{name}}}…',
  'mille-bornes.status.draw': 'Te toca: roba una carta.',
  'mille-bornes.status.drawing': 'Te toca: robando…',
  'mille-bornes.status.coup':
    '¡{hazard}! Juega {safety} ahora para dar un contragolpe{outOfTurn, select, true {, o pasa} other {}}.',
  'mille-bornes.status.drew': 'Has robado {card}.',
  'mille-bornes.status.rolling':
    '{limited, select, true {Límite de 50 por carta} other {En marcha}}: faltan {miles} km.',
  'mille-bornes.status.stopped': 'Coche parado: juega Luz verde.',
  'mille-bornes.status.hazard':
    '{hazard}: juega {remedy}{needsRoll, select, true { y luego Luz verde} other {}}.',
  'mille-bornes.status.nothing-fits': 'Nada sirve: elige qué descartar.',
  'mille-bornes.status.extension': '¡700 km! ¿Terminas la mano o prolongas la carrera a 1000?',
  'mille-bornes.status.between-hands': 'Fin de la mano {hand}. Pulsa Intro para la siguiente.',
  'mille-bornes.status.over': 'La partida ha terminado.',

  'mille-bornes.event.played': '{you, select, true {Juegas {card}} other {{name} juega {card}}}',
  'mille-bornes.event.hit':
    '{you, select, true {Juegas} other {{name} juega}} {card} contra {side, select, you {ti} ours {tu equipo} other {{car}}}',
  'mille-bornes.event.discarded':
    '{you, select, true {Descartas {card}} other {{name} descarta {card}}}',
  'mille-bornes.event.coup':
    '¡{you, select, true {Das} other {{name} da}} un contragolpe!\n{safety} anula {hazard} y vale 300',
  'mille-bornes.event.extended':
    '{you, select, true {Prolongas} other {{name} prolonga}} la carrera a 1000',
  'mille-bornes.event.pile-emptied': 'Se ha acabado el mazo',
  'mille-bornes.event.passed-over':
    '{you, select, true {Pasas} other {{name} pasa}}, ya sin cartas',
  'mille-bornes.event.reached-700': '{you, select, true {Llegas} other {{name} llega}} a 700',
  'mille-bornes.event.completed':
    '{side, select, you {Completas} ours {Tu equipo completa} team {El equipo {car, select, Azul {azul} Rojo {rojo} Verde {verde} other {{car}}} completa} other {{car} completa}} el viaje',
  'mille-bornes.event.stalled': 'Se han acabado las cartas',
  'mille-bornes.event.hand-scores': 'Mano: {scores}\nPartida: {totals}',
  'mille-bornes.event.race-scores': 'Puntos: {scores}',
  'mille-bornes.event.match-won':
    '{side, select, you {Ganas} ours {Tu equipo gana} team {El equipo {car, select, Azul {azul} Rojo {rojo} Verde {verde} other {{car}}} gana} other {{car} gana}} la {length, select, race {carrera} other {partida}}',
  'mille-bornes.event.shared': 'Victoria compartida: {cars}',
  'mille-bornes.event.dealt':
    'Se reparte la mano {hand}\n{you, select, true {Empiezas tú} other {Empieza {name}}}',
  'mille-bornes.ending':
    '{side, select, you {¡Ganas} ours {¡Tu equipo gana} team {El equipo {car, select, Azul {azul} Rojo {rojo} Verde {verde} other {{car}}} gana} other {{car} gana}} la {length, select, race {carrera} other {partida}}{side, select, you {!} ours {!} other {}}',

  'mille-bornes.move.play': 'Jugar {card}',
  'mille-bornes.move.hit': 'Jugar {card} contra {car}',
  'mille-bornes.move.discard': 'Descartar {card}',
  'mille-bornes.move.draw': 'Robar',
  'mille-bornes.move.coup': 'Contragolpe',
  'mille-bornes.move.pass': 'Pasar',
  'mille-bornes.move.extend': 'Prolongar a 1000',
  'mille-bornes.move.finish': 'Terminar en 700',
  'mille-bornes.move.next': 'Siguiente mano',

  'mille-bornes.refusal.needs-roll': 'Antes necesitas Luz verde.',
  'mille-bornes.refusal.needs-remedy': '{hazard}: antes necesitas {remedy}.',
  'mille-bornes.refusal.over-limit': 'Con Límite de velocidad solo puedes jugar 25 o 50 km.',
  'mille-bornes.refusal.past-target': 'Te pasarías de {target}: te faltan {milesLeft} km.',
  'mille-bornes.refusal.third-200': 'Solo puedes jugar dos 200 por mano.',
  'mille-bornes.refusal.already-rolling': 'Ya estás en marcha.',
  'mille-bornes.refusal.nothing-to-remedy': '{card} remedia {hazard}, y no tienes ese problema.',
  'mille-bornes.refusal.opponent-safe':
    '{named, select, true {El coche {colour, select, Azul {azul} Rojo {rojo} Verde {verde} other {{colour}}}} other {Tu rival}} tiene {safety}.',
  'mille-bornes.refusal.opponent-not-rolling':
    '{card} solo vale contra un coche en marcha, y {named, select, true {el {colour, select, Azul {azul} Rojo {rojo} Verde {verde} other {{colour}}}} other {el de tu rival}} está parado.',
  'mille-bornes.refusal.already-limited':
    '{named, select, true {El coche {colour, select, Azul {azul} Rojo {rojo} Verde {verde} other {{colour}}}} other {Tu rival}} ya tiene Límite de velocidad.',
  'mille-bornes.refusal.choose-car': '¿Qué coche? Escribe {ways}.',
  'mille-bornes.refusal.no-target':
    'Ahora no puedes jugar {card}: cada rival {limit, select, true {ya tiene límite} other {está parado}} o es inmune.',
  'mille-bornes.refusal.own-car': 'Ese es tu coche. {card} va contra el de un rival.',
  'mille-bornes.refusal.no-such-car':
    'Eso no identifica un coche. Ataca a {cars}, por su color, su número o el nombre de un ocupante.',
  'mille-bornes.refusal.game-over': 'La partida ha terminado.',
  'mille-bornes.refusal.unknown-move':
    'Eso no es una jugada. Prueba «100», «luz verde» o «descartar taller», o r para una carta al azar.',
  'mille-bornes.refusal.unknown-move.awaited': 'Eso no es una jugada. {advice}',
  'mille-bornes.refusal.not-in-hand':
    'No tienes {distance, select, true {ninguna carta de } other {}}{card}.',
  'mille-bornes.refusal.wrong-pile':
    '{card} va en {theirs, select, true {la} other {tu}} {zone, select, battle {pila de batalla} speed {pila de velocidad} distance {zona de distancia} other {zona de inmunidades}}{theirs, select, true { del rival} other {}}.',
  'mille-bornes.refusal.must-draw': 'Antes, roba una carta.',
  'mille-bornes.refusal.coup-on-offer':
    'Juega {safety} para dar un contragolpe, o roba para renunciar a él.',
  'mille-bornes.refusal.coup-or-pass':
    'Juega {safety} para dar un contragolpe, o elige «Pasar» para renunciar a él.',
  'mille-bornes.refusal.nothing-to-pass': 'No se puede pasar el turno: juega o descarta una carta.',
  'mille-bornes.refusal.already-drawn': 'Ya has robado. Ahora juega o descarta una carta.',
  'mille-bornes.refusal.pile-empty': 'Se ha acabado el mazo. Juega o descarta una carta.',
  'mille-bornes.refusal.choose-card': 'Elige una carta para jugarla o descartarla.',
  'mille-bornes.refusal.several-cards': 'Elige una sola carta cada vez.',
  'mille-bornes.refusal.no-coup':
    'Para un contragolpe necesitas la inmunidad contra un ataque recién recibido.',
  'mille-bornes.refusal.extend-or-finish': 'Has llegado a 700: elige entre terminar y prolongar.',
  'mille-bornes.refusal.not-at-700': 'Eliges entre terminar y prolongar al llegar justo a 700 km.',
  'mille-bornes.refusal.hand-over': 'Esta mano ha terminado. Pulsa Intro para la siguiente.',
  'mille-bornes.refusal.hand-not-over': 'Esta mano aún se está jugando.',

  'mille-bornes.tip.coup-out-of-turn':
    'Han atacado tu coche y tienes la inmunidad, así que puedes responder fuera de turno. El juego sigue luego desde ti. Si pasas, nadie sabrá que podías.',
  'mille-bornes.tip.draw':
    'En cada turno, roba una carta y luego juega o descarta una. Haz clic en el mazo o pulsa Intro.',
  'mille-bornes.tip.partner':
    'Compartes coche y puntos con tu pareja, pero ni ves sus cartas ni ella las tuyas.',
  'mille-bornes.tip.aim':
    'Tú eliges a quién atacar. Arrastra el ataque a un coche, haz clic en él y luego en el coche, o escribe un color o un nombre: «pinchazo al rojo».',
  'mille-bornes.tip.limit-only':
    'En esta mesa, Prioridad solo anula e impide el Límite de velocidad. Aún pueden ponerte Luz roja, y sigues necesitando Luz verde.',
  'mille-bornes.tip.done':
    '«Listo» termina tu turno. Si desactivas «Turno a turno», abajo, robarás y terminarás el turno automáticamente.',

  'hint.score.mille-bornes': 'Ventaja',
  'hint.score-means.mille-bornes':
    'La ventaja en puntos que puedes esperar en esta mano contra rivales de nivel Normal.',
  'daily.expert.mille-bornes':
    'el experto {won, select, true {ganó} other {perdió}} con {score, plural, one {# punto} other {# puntos}}',
  'mille-bornes.style.holds-back': 'Se guarda las cartas buenas.',
  'mille-bornes.style.always-extends': 'Siempre prolonga a 1000.',
  'mille-bornes.style.hits-first': 'Prefiere atacar a avanzar.',
  'mille-bornes.style.gentle': 'Puede pararte, pero nunca causa una avería.',
  'mille-bornes.style.keeps-no-spares': 'Tira sus remedios antes que nada.',
  'mille-bornes.style.safeties-at-once': 'Juega cada inmunidad enseguida.',
  'mille-bornes.style.lies-in-wait': 'Te deja arrancar, y entonces ataca.',
  'mille-bornes.style.remembers': 'Cuenta cada carta, y se fija en lo que no juegas.',
  'mille-bornes.meet.gentle': 'Guarda una Luz verde, descarta los demás remedios y conduce.',
  'mille-bornes.meet.keeps-no-spares':
    'Una avería retiene a Pato mucho tiempo. Juégala antes que tus kilómetros.',
  'mille-bornes.meet.safeties-at-once':
    'Tus ataques rara vez sufrirán un contragolpe: juégalos sin miedo. Guarda tus inmunidades para dar uno.',
  'mille-bornes.meet.holds-back':
    'Ardilla es lenta, así que corre. Pero un ataque cuya inmunidad no ha salido puede sufrir un contragolpe.',
  'mille-bornes.meet.always-extends':
    'El viaje será largo, así que no te rindas. Guarda un ataque para los últimos 300 kilómetros de Liebre.',
  'mille-bornes.meet.hits-first':
    'Guarda un remedio de cada clase y retén tus inmunidades: Lobo caerá en un contragolpe.',
  'mille-bornes.meet.lies-in-wait':
    'Un comienzo tranquilo no significa nada. Guarda tus remedios, y empieza por las distancias mayores.',
  'mille-bornes.meet.remembers':
    'No hay truco. Mira las cartas vistas, y guarda solo los remedios que aún puedas necesitar.',
  'mille-bornes.pile-count': 'Mazo: <b>{count, number}</b>',
} as const;
