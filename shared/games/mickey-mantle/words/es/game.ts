export const game = {
  'mickey-mantle.title': 'Mickey Mantle',
  'mickey-mantle.tagline': 'Construye desde los sietes y quédate sin cartas antes que nadie.',
  'mickey-mantle.credit': 'Según las reglas de Richard McKenna.',
  'mickey-mantle.placeholder': 'Ej.: 7 de picas, r',
  'mickey-mantle.chance-of': 'Probabilidad de ganar',
  'mickey-mantle.chances':
    'La probabilidad de ganar {inMatch, select, true {el torneo} other {la partida}} contra rivales de nivel Normal.',

  'mickey-mantle.variant-label': 'Mesa',
  'mickey-mantle.by-variant': 'Por tamaño de mesa',
  'mickey-mantle.score-label': 'Cartas restantes',
  'mickey-mantle.mean-score': 'Cartas restantes, media',
  'mickey-mantle.scores': 'Cartas restantes al final',
  'mickey-mantle.scores-note': 'Partidas terminadas, según las cartas que te quedaron',
  'variant.3-seats': '3 asientos',
  'variant.4-seats': '4 asientos',
  'variant.5-seats': '5 asientos',
  'variant.6-seats': '6 asientos',
  'variant.custom-table': 'Mesa a medida',
  'variant.match': 'Torneo',
  'variant.diamond-opening': 'Abre el siete de diamantes',
  'variant.low-aces': 'Ases bajos',
  'variant.passes': 'Tres pases',
  'figure.total-cards-left': 'Total de cartas restantes',
  'figure-note.total-cards-left': 'Las que te quedaron al final, en partidas de una mano',
  'figure.mean-cards-left': 'Media de cartas restantes',
  'figure-note.mean-cards-left': 'Por partida de una mano; al ganar no queda ninguna',
  'tally.cardsLeft': 'Cartas restantes',

  'mickey-mantle.option.computers': 'Máquinas',
  'mickey-mantle.option.count': '{count, plural, one {# máquina} other {# máquinas}}',
  'mickey-mantle.option.detail.2': 'Juegas con 17 o 18 cartas',
  'mickey-mantle.option.detail.3': 'Juegas con 13 cartas',
  'mickey-mantle.option.detail.4': 'Solo miras; no cuenta',
  'mickey-mantle.option.seats': 'Asientos',
  'mickey-mantle.option.length': 'Duración',
  'mickey-mantle.option.deal': 'Una mano',
  'mickey-mantle.option.match': 'Torneo a {deals, number} manos',
  'mickey-mantle.option.house': 'Reglas de la casa',

  'mickey-mantle.seat.you': 'Tú',
  'mickey-mantle.seat.south': 'Sur',
  'mickey-mantle.seat.west': 'Oeste',
  'mickey-mantle.seat.north-west': 'Noroeste',
  'mickey-mantle.seat.north': 'Norte',
  'mickey-mantle.seat.north-east': 'Noreste',
  'mickey-mantle.seat.east': 'Este',
  'mickey-mantle.piles': 'Filas',
  'mickey-mantle.skipped': 'salta',
  'mickey-mantle.passed': 'pasa',
  'mickey-mantle.passes-left':
    '{passes, plural, =0 {No quedan pases} one {Queda # pase} other {Quedan # pases}}',
  'mickey-mantle.pass-button':
    'Pasar ({left, plural, =0 {sin pases} one {queda #} other {quedan #}})',
  'mickey-mantle.last-played': 'Última carta:',
  'mickey-mantle.skips': 'Cartas que no tienen',
  'mickey-mantle.skips-and-passes': 'Qué hay en sus manos',
  'mickey-mantle.ruled-out':
    '{count, plural, =0 {No se puede excluir nada para {name}.} other {{name} no tiene {cards}.}}',
  'mickey-mantle.held-back':
    '{name} tiene {count, plural, =1 {{cards}} other {al menos una de estas: {cards}}}.',
  'mickey-mantle.cards-left': '{count, plural, one {Queda # carta} other {Quedan # cartas}}',
  'mickey-mantle.out-first': 'Sin cartas',

  'mickey-mantle.standings': 'Totales del torneo',
  'mickey-mantle.deal-of': 'Mano {deal, number} de {deals, number}',
  'mickey-mantle.lowest-wins': 'Gana el total más bajo',
  'mickey-mantle.deal-end': 'Fin de la mano',
  'mickey-mantle.sheet': 'Cartas restantes, mano a mano',
  'mickey-mantle.sheet.player': 'Jugador',
  'mickey-mantle.sheet.deal': 'Mano {deal, number}',
  'mickey-mantle.sheet.total': 'Total',
  'mickey-mantle.total-of': '{name} {total, number}',
  'mickey-mantle.totals': 'Totales: {totals}',

  'mickey-mantle.pile':
    '{suit}: {laid, plural, =0 {sin abrir} one {{low}} other {de {low} a {high}}}, {open, plural, =0 {fila completa} other {sigue {next}}}',
  'mickey-mantle.hand': '{name}: {count, plural, one {# carta} other {# cartas}}',
  'mickey-mantle.hand-and-passes':
    '{name}: {count, plural, one {# carta} other {# cartas}} y {passes, plural, =0 {ningún pase} one {# pase} other {# pases}}',
  'mickey-mantle.hand-shown': '{name}: {count, plural, one {# carta} other {# cartas}}, {cards}',
  'mickey-mantle.read.watching': 'Ahora no puedes ver ninguna mano.',
  'mickey-mantle.read.hand': '{hand}. Jugables: {count, plural, =0 {ninguna} other {{cards}}}.',

  'mickey-mantle.status.skip':
    'No tienes carta que jugar{waits, select, true {. Pulsa Intro para saltar el turno} other {, así que saltas el turno}}.',
  'mickey-mantle.status.play': 'Te toca: juega {cards}{mayPass, select, true {, o pasa} other {}}.',
  'mickey-mantle.status.play-many':
    'Te toca: juega una de las {count, number} cartas levantadas{mayPass, select, true {, o pasa} other {}}.',
  'mickey-mantle.status.between':
    'Fin de la mano {deal, number}.{waits, select, true { Pulsa Intro para la siguiente.} other {}}',
  'mickey-mantle.status.next': 'Le toca a {name}. Pulsa Intro para continuar.',
  'mickey-mantle.status.playing': 'Juega {name}…',

  'mickey-mantle.event.played': '{you, select, true {Juegas {card}} other {{name} juega {card}}}',
  'mickey-mantle.event.skipped': '{you, select, true {Saltas} other {{name} salta}} el turno',
  'mickey-mantle.event.passed':
    '{you, select, true {Pasas} other {{name} pasa}}: {left, plural, =0 {no quedan pases} one {queda # pase} other {quedan # pases}}',
  'mickey-mantle.event.deal-ended':
    '{you, select, true {Te quedas} other {{name} se queda}} sin cartas en la mano {deal, number}',
  'mickey-mantle.event.dealt':
    'Mano {deal, number}: {you, select, true {empiezas tú} other {empieza {name}}}',
  'mickey-mantle.event.won': '{you, select, true {Ganas tú} other {Gana {name}}}',
  'mickey-mantle.ending': '{you, select, true {¡Has ganado!} other {Gana {name}}}',
  'mickey-mantle.match-yours':
    '{count, plural, =0 {¡Ganas el torneo!} other {¡Compartes el torneo con {names}!}}',
  'mickey-mantle.match-theirs':
    '{count, plural, =1 {{names} gana el torneo} other {{names} comparten el torneo}}',
  'mickey-mantle.move.play': 'Jugar {card}',
  'mickey-mantle.move.skip': 'Saltar',
  'mickey-mantle.move.pass': 'Pasar',
  'mickey-mantle.move.next': 'Siguiente mano',

  'mickey-mantle.refusal.game-over': 'La partida ha terminado.',
  'mickey-mantle.refusal.unknown-move':
    'Eso no es una carta. Prueba «7 de tréboles», o r para una carta al azar.',
  'mickey-mantle.refusal.several-cards': 'Juega una sola carta cada vez.',
  'mickey-mantle.refusal.must-play': 'Tienes una carta que jugar.',
  'mickey-mantle.refusal.play-or-pass':
    'Tienes una carta que jugar. Para guardártela, escribe «pasar».',
  'mickey-mantle.refusal.must-open': 'La mano debe abrirse con el 7♦.',
  'mickey-mantle.refusal.no-passes': 'En esta mesa se juega sin pases.',
  'mickey-mantle.refusal.no-passes-left': 'No te quedan pases en esta mano, así que debes jugar.',
  'mickey-mantle.refusal.nothing-to-hold-back':
    'No tienes carta que jugar, así que saltas el turno. Eso no gasta un pase.',
  'mickey-mantle.refusal.deal-over': 'Esta mano ha terminado. Pulsa Intro para la siguiente.',
  'mickey-mantle.refusal.deal-not-over': 'Esta mano aún no ha terminado.',
  'mickey-mantle.refusal.already-played': '{card} ya está en la mesa.',
  'mickey-mantle.refusal.not-in-hand': 'No tienes {card} en la mano.',
  'mickey-mantle.refusal.needs-neighbour': 'Para jugar {card}, antes debe salir {needs}.',
  'mickey-mantle.the-card': '{card}',

  'mickey-mantle.reason.no-card': 'No tienes carta que jugar',
  'mickey-mantle.reason.only-card': '{card} es la única carta que puedes jugar',
  'mickey-mantle.reason.next': 'Esta mano ha terminado',
  'mickey-mantle.reason.goes-out': '{card} es tu última carta, y si pasas no terminas',
  'mickey-mantle.reason.saves-pass':
    '{card} te deja con una carta menos y guarda el pase para después',
  'mickey-mantle.reason.leads':
    '{card} abre camino a tu {goal}, que espera {waits, plural, one {# carta} other {# cartas}} de los demás',
  'mickey-mantle.reason.opens-nothing':
    '{card} no abre nada a los demás. {rival} les dejaría jugar {opens}',
  'mickey-mantle.reason.blocks':
    'Guardar {rival} bloquea {otherBlocks, plural, one {# carta} other {# cartas}} en otras manos. Guardar {card} {blocks, plural, =0 {no bloquearía ninguna} other {solo bloquearía #}}',
  'mickey-mantle.reason.frees':
    '{card} te permite jugar tu {frees}. {rival} no libera ninguna de tus cartas',
  'mickey-mantle.reason.holds-back':
    'Al pasar te guardas {rival}, que bloquea {otherBlocks, plural, one {# carta} other {# cartas}} en otras manos',
  'mickey-mantle.reason.other.pass': 'Pasar dejaría cerrado ese camino',
  'mickey-mantle.reason.other.nearer': '{rival} lleva a tu {goal}, que solo espera {waits, number}',
  'mickey-mantle.reason.other.none': 'No tienes ninguna carta más allá de {rival}',
  'mickey-mantle.reason.other.in-run':
    '{rival} puede esperar, porque tienes todas las cartas hasta tu {goal}',
  'mickey-mantle.reason.other.other-end':
    '{rival} puede esperar, porque tu {goal} queda al menos igual de cerca por el otro extremo del palo',
  'mickey-mantle.reason.option': '{isPass, select, true {pasar} other {{card}}}',
  'mickey-mantle.reason.close': 'El entrenador no sabe elegir entre {move} y {over}',
  'mickey-mantle.reason.left-holding':
    'Tras {over}, te quedaste con {card} en el {otherPercent}\u00a0% de las partidas simuladas. Tras {move}, en el {percent}\u00a0%',
  'mickey-mantle.reason.wins-more':
    'Tras {move}, ganaste el {percent}\u00a0% de las partidas simuladas. Tras {over}, el {otherPercent}\u00a0%',

  'mickey-mantle.tip.continue':
    'El juego espera tras el turno de cada máquina. Pulsa Intro para seguir o desactiva «Turno a turno», abajo.',
  'mickey-mantle.tip.pass':
    'Tres veces por mano puedes pasar en vez de jugar. Hazlo cuando tus cartas solo ayuden a los demás. Los puntos junto a un nombre son los pases que quedan.',
  'mickey-mantle.tip.match':
    'En un torneo, cada carta que te quede cuenta en tu contra: suelta las que puedas aunque no vayas a terminar.',
  'mickey-mantle.tip.hint':
    'Abre primero camino a tus cartas lejanas. ¿Dudas? «Pista» muestra la mejor carta y dice por qué.',

  'hint.score.mickey-mantle': 'Ventaja',
  'hint.score-means.mickey-mantle': 'La ventaja en puntos que puedes esperar de esta mano.',
  'daily.expert.mickey-mantle':
    '{won, select, true {el experto ganó} other {el experto se quedó con {score, plural, one {# carta} other {# cartas}}}}',
  'mickey-mantle.style.holds-back': 'Se guarda las cartas buenas.',
  'mickey-mantle.style.sevens-first': 'Juega cada siete enseguida, y el resto de cualquier manera.',
  'mickey-mantle.style.follows-suit': 'Sigue en el palo que se acaba de jugar.',
  'mickey-mantle.style.lowest-first':
    'Cava hacia abajo, y juega las cartas bajas antes que las altas.',
  'mickey-mantle.style.runs-ahead': 'Corre por sus propias escaleras, una carta tras otra.',
  'mickey-mantle.style.blocks': 'No abre nada a nadie mientras pueda evitarlo.',
  'mickey-mantle.style.sevens-last':
    'Piensa por adelantado, y guarda sus sietes hasta que no cabe otra carta.',
  'mickey-mantle.style.remembers': 'Deduce tu mano de cada carta y de cada turno perdido.',
  'mickey-mantle.meet.sevens-first':
    'Los palos se abrirán solos. Juega primero hacia tus reyes y tus doses.',
  'mickey-mantle.meet.follows-suit':
    'Juega en el palo de tu carta más lejana, y deja que Pato alargue la fila por ti.',
  'mickey-mantle.meet.lowest-first':
    'Tus cartas bajas quedarán libres de todos modos. Dedica tus turnos a avanzar hacia las altas.',
  'mickey-mantle.meet.holds-back':
    'Las cartas que necesitas llegarán tarde. Guarda algunas inofensivas para jugar mientras esperas.',
  'mickey-mantle.meet.runs-ahead':
    'Liebre agota pronto sus jugadas fáciles. Entonces un seis o un ocho guardado puede pararla en seco.',
  'mickey-mantle.meet.blocks':
    'Bloquea tú también. Sin cartas inofensivas, Lobo tendrá que jugar las que necesitas.',
  'mickey-mantle.meet.sevens-last':
    'Si un palo sigue cerrado, sospecha de Zorro. No le des nada más que jugar, y el siete saldrá.',
  'mickey-mantle.meet.remembers':
    'No hay truco. Lee los turnos perdidos como Búho, y cuenta lo que abriría cada carta.',
} as const;
