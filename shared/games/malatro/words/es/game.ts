export const game = {
  'malatro.title': 'Malatro',
  'malatro.tagline': 'Logra manos de póquer enormes, con los comodines de tu parte.',
  'malatro.credit':
    'De un proyecto de curso de la Universidad de Chile (CC BY 4.0), inspirado en Balatro.',
  'malatro.placeholder': 'Ej.: rey de picas, r',

  'malatro.variant-label': 'Modo',
  'malatro.by-variant': 'Por modo',
  'malatro.score-label': 'Puntos',
  'malatro.mean-score': 'Puntos, media',
  'malatro.scores': 'Puntos al final',
  'malatro.scores-note': 'Partidas terminadas, según tus puntos',
  'variant.classic': 'Clásico',
  'variant.run': 'Campaña',
  'figure.rounds-won': 'Rondas ganadas',
  'figure-note.rounds-won': 'Rondas de Clásico y ciegas superadas en las Campañas jugadas',
  'figure.runs-won': 'Campañas ganadas',
  'figure-note.runs-won': 'Con las ocho etapas superadas',
  'figure.best-play': 'Mejor jugada',
  'figure-note.best-play': 'Lo máximo logrado en una jugada',
  'figure.furthest-ante': 'Etapa más alta',
  'figure-note.furthest-ante': 'Alcanzada en una Campaña',
  'tally.roundsWon': 'Rondas ganadas',
  'tally.runsWon': 'Campañas ganadas',
  'tally.bestPlay': 'Mejor jugada',
  'tally.ante': 'Etapa',

  'malatro.option.note.classic':
    'Una ronda: elige tus comodines y alcanza el objetivo en tres jugadas.',
  'malatro.option.note.run':
    'Ocho etapas de ciegas y jefes, con tienda entre rondas. Una media hora.',
  'malatro.option.kickers': 'Acompañantes',
  'malatro.option.kickers-on': 'Toda carta jugada suma sus fichas y activa comodines.',
  'malatro.option.kickers-off':
    'Solo las cartas de la combinación suman fichas y activan comodines.',

  'malatro.dollars': '{amount, number}\u00a0$',
  'malatro.any-joker': 'Comodín',
  'malatro.named-text': '{name}: {text}',
  'malatro.rarity.common': 'común',
  'malatro.rarity.uncommon': 'inusual',
  'malatro.rarity.rare': 'raro',
  'malatro.enhanced.plain': 'normal',
  'malatro.enhanced.heavy': 'pesada',
  'malatro.enhanced.fiery': 'ardiente',
  'malatro.enhanced.crystal': 'cristalina',
  'malatro.enhanced.anchored': 'anclada',
  'malatro.enhanced.gilded': 'dorada',
  'malatro.enhanced.wild': 'versátil',

  'malatro.card.hidden': 'carta boca abajo',
  'malatro.card.hidden-count': '{count, plural, one {# carta} other {# cartas}} boca abajo',
  'malatro.card.in-hand':
    '{card}{enhanced, select, true {, {power}} other {}}{faceDown, select, true {, boca abajo} other {}}{silenced, select, true {, carta anulada por {cause}} other {}}',
  'malatro.card.counting': '{card}, cuenta',
  'malatro.card.counts': 'Cuenta',
  'malatro.card.silenced-by': 'Anulada por {cause}',
  'malatro.card.silenced': 'Anulada',
  'malatro.card.face-down': 'Boca abajo',

  'malatro.deck.button': 'Baraja <b>{count}</b> <unseen>cartas restantes</unseen>',
  'malatro.deck.note': 'Ver qué queda en la baraja',
  'malatro.deck.title': 'Baraja: {left} de {size, plural, one {# carta} other {# cartas}}',
  'malatro.deck.in-order': 'En orden de robo',
  'malatro.deck.row': 'Desde la carta {first}: {cards}',
  'malatro.deck.suit': '{suit}: {count, plural, =0 {ninguna} other {{cards}}}',
  'malatro.deck.ranks': 'Cartas restantes de cada valor',
  'malatro.deck.face-down':
    'La lista incluye {count, plural, one {la carta} other {las # cartas}} boca abajo de tu mano.',

  'malatro.row.title': 'Tus comodines, {count} de {slots}',
  'malatro.row.joker':
    '{name}, comodín {rarity}{disabled, select, true {, desactivado por el jefe} other {}}: {text}',
  'malatro.row.off': 'Desactivado',
  'malatro.row.to-place': 'Al puesto {place}',
  'malatro.row.sell': 'Vender <unseen>{name} por</unseen> {price}',
  'malatro.row.finish': '<b>{name}:</b> {text}',
  'malatro.row.now': 'Ahora: {gains}',
  'malatro.row.fires': 'Se activa',
  'malatro.row.adds': 'Añade {gains} a las cartas seleccionadas',
  'malatro.row.rests': 'No se activa con las cartas seleccionadas',

  'malatro.charms.title': 'Tus amuletos, {count} de {slots}',
  'malatro.charms.charm': '{name}, amuleto: {text}',
  'malatro.charms.use': 'Usar <unseen>{name}</unseen>',
  'malatro.charms.use-it': 'Usar',
  'malatro.charms.sell-it': 'Vender por {price}',
  'malatro.charms.obstacle.not-now': 'Puedes usar {name} en una ronda o en la tienda.',
  'malatro.charms.obstacle.round-only': 'Solo puedes usar {name} durante una ronda.',
  'malatro.charms.obstacle.small-deck': 'Tu baraja es demasiado pequeña para usar {name}.',
  'malatro.charms.obstacle.no-room': 'Para usar {name} necesitas un hueco libre.',
  'malatro.charms.obstacle.no-effect': 'Usar {name} ahora no haría nada.',

  'malatro.blinds.title': 'Elige una ciega',
  'malatro.blinds.ante': 'Etapa {ante}{endless, select, true {, Sin fin} other { de {antes}}}',
  'malatro.blinds.play': 'Jugar esta ciega',
  'malatro.blinds.skip': 'Saltar <unseen>la ciega a cambio de {reward}</unseen>',
  'malatro.blinds.if-skipped': 'O sáltala por',
  'malatro.blinds.ahead': 'Pendiente',
  'malatro.blinds.beaten': 'Superada',
  'malatro.blinds.skipped': 'Saltada',

  'malatro.cash.title': 'Cobro',
  'malatro.cash.heading': '¡Ciega superada!',
  'malatro.cash.scored': 'Has logrado <b>{total}</b>',
  'malatro.cash.collect': 'Cobrar {total}',

  'malatro.pack.title': 'Paquete abierto',
  'malatro.pack.note': 'Quédate con una opción.',
  'malatro.pack.no-room': 'Vende algo de arriba para hacer sitio.',
  'malatro.pack.take': 'Tomar',
  'malatro.pack.pass': 'No tomar nada',

  'malatro.terms.title': 'Campaña',
  'malatro.terms.in-force': 'En vigor',
  'malatro.terms.skip':
    '{isTaken, select, true {Saltada por} other {Saltarla da}} {reward}: {text}',
  'malatro.terms.more': 'y {count} más',
  'malatro.news.title': 'Lo que acaba de pasar',

  'malatro.choice.title': 'Elige comodines',
  'malatro.choice.heading': 'Elige hasta {count, plural, one {# comodín} other {# comodines}}',
  'malatro.choice.note': 'Los comodines más fuertes suben el objetivo.',
  'malatro.choice.taken': 'Elegido',

  'malatro.round.sort': 'Ordenar la mano',
  'malatro.round.by.rank': 'Por valor',
  'malatro.round.by.suit': 'Por palo',
  'malatro.round.play': 'Jugar mano',
  'malatro.round.discard': 'Descartar',
  'malatro.round.select-hinted': 'Marcar la pista',
  'malatro.round.clear': 'Soltar',
  'malatro.round.drag': 'Arrastra y descarta',
  'malatro.round.combinations': 'Combinaciones',
  'malatro.round.level': 'Nivel {level}',
  'malatro.round.times-played': '{count, plural, one {# jugada} other {# jugadas}}',
  'malatro.round.played': 'Cartas jugadas: {cards}',
  'malatro.round.cheer': '¡{combination}!',

  'malatro.preview.scores':
    '<aside>da{uncertain, select, true { al menos} other {}}</aside> <b>{score}</b>',
  'malatro.preview.wins': 'Gana',
  'malatro.preview.short': 'Faltarían {left}',
  'malatro.preview.secret': 'Una carta boca abajo oculta los puntos',
  'malatro.preview.none': 'Selecciona cartas para ver cuánto dan',
  'malatro.preview.aloud':
    '{combination}, da {uncertain, select, true {al menos } other {}}{score, number}.',
  'malatro.preview.aloud-hidden': 'Una carta boca abajo oculta la combinación.',

  'malatro.side.title': 'Marcador',
  'malatro.side.classic': 'Ronda clásica',
  'malatro.side.next': 'Sigue: {blind}',
  'malatro.side.target': 'Objetivo',
  'malatro.side.reward': 'Premio: {reward}',
  'malatro.side.boss-ahead': 'Próximo jefe: {boss}',
  'malatro.side.kickers-on': 'Toda carta jugada cuenta',
  'malatro.side.kickers-off': 'Solo cuenta la combinación',
  'malatro.side.won-with': 'Ganada con {total, number}',
  'malatro.side.payout': 'Pago',
  'malatro.side.counter.plays': 'Jugadas',
  'malatro.side.counter.discards': 'Descartes',
  'malatro.side.counter.purse': 'Dinero',
  'malatro.side.counter.ante': 'Etapa',
  'malatro.side.no-cards': 'Sin selección',
  'malatro.side.chips': 'Fichas',
  'malatro.side.mult': 'Multi',
  'malatro.payout.plays': 'Jugadas sin usar',
  'malatro.payout.discards': 'Descartes sin usar',
  'malatro.payout.interest': 'Intereses',

  'malatro.shop.title': 'Tienda',
  'malatro.shop.buy': 'Comprar',
  'malatro.shop.buy-for': 'Comprar por {price}',
  'malatro.shop.reroll': 'Renovar {price}',
  'malatro.shop.sold': 'Vendido',
  'malatro.shop.obstacle.money': 'Muy caro',
  'malatro.shop.obstacle.slots': 'Sin hueco',
  'malatro.shop.obstacle.charm-slots': 'Sin hueco',
  'malatro.shop.kind.charm': 'amuleto',
  'malatro.shop.kind.change': 'cartas',
  'malatro.shop.kind.card': 'carta',
  'malatro.shop.kind.level': 'nivel',
  'malatro.shop.kind.pack': 'paquete',
  'malatro.shop.kind.permit': 'permiso',
  'malatro.shop.laid-out': 'Cartas expuestas para amuletos: {cards}',
  'malatro.shop.for-charms': 'Para amuletos',
  'malatro.shop.level': '{text}, y queda en {to}',
  'malatro.shop.choose-from': 'Cartas para elegir',
  'malatro.shop.deck-gets': 'Tu baraja recibe',
  'malatro.shop.deck-loses': 'Estas dejan tu baraja para siempre.',

  'malatro.summary.in-shop': 'La Campaña terminó entre rondas.',
  'malatro.summary.round': '<b>{total}</b> para un objetivo de {target}',
  'malatro.summary.blind': '{blind}: <b>{total}</b> para un objetivo de {target}',
  'malatro.summary.points': 'Puntos en total',
  'malatro.summary.blinds': 'Ciegas superadas',
  'malatro.next-ante': 'Próxima etapa: desde {target}',
  'malatro.summary.ante-of': '{ante} de {antes}',
  'malatro.summary.plays': 'Jugadas sin usar',
  'malatro.summary.discards': 'Descartes sin usar',
  'malatro.ending.round-won': '¡Ganas la ronda!',
  'malatro.ending.round-lost': 'No llegas al objetivo',
  'malatro.ending.run-won': '¡Ganas la Campaña!',
  'malatro.ending.run-lost': 'La Campaña acaba en la etapa {ante}',
  'malatro.ending.endless': 'Sin fin acabó en la etapa {ante}',

  'malatro.status.demo': 'El experto juega por ti…',
  'malatro.status.choose':
    'Elige hasta {slots, plural, one {# comodín} other {# comodines}} o empieza. El objetivo es {target, number}.',
  'malatro.status.begin': 'El objetivo es {target, number}. Pulsa Intro para empezar.',
  'malatro.status.round':
    '{left, plural, one {Falta #} other {Faltan #}}, con {plays, plural, one {# jugada} other {# jugadas}} y {discards, plural, one {# descarte} other {# descartes}}. Selecciona hasta {limit} cartas.',
  'malatro.status.shop':
    'Tienes {money} para gastar. Sigue: {blind}, con un objetivo de {target, number}. Intro para salir.',
  'malatro.status.blind':
    '{blind}: llega a {target, number}. Pulsa Intro para jugar{canSkip, select, true {, o sáltala, con su tienda, por {reward}} other {}}.',
  'malatro.status.payout': 'La ciega paga {total}. Pulsa Intro para cobrar.',
  'malatro.status.pack': '{pack}: haz clic en una de las {count} opciones, o no tomes nada.',

  'malatro.read.no-hand': 'Entre rondas no tienes cartas.',
  'malatro.read.hand': '{count, plural, one {# carta} other {# cartas}}: {cards}.',
  'malatro.read.blind':
    '{next, select, true {Sigue: etapa} other {Etapa}} {ante}, {blind}{hasRule, select, true {: {rule}} other {}}.',
  'malatro.read.jokers':
    '{count, plural, =0 {No tienes comodines} one {Tienes # comodín} other {Tienes # comodines}}.',
  'malatro.read.joker': '{name}: {disabled, select, true {comodín desactivado} other {{text}}}.',
  'malatro.read.choice': 'Disponible, {name}: {text}.',
  'malatro.read.offer': 'Por {price}, {name}: {text}.',
  'malatro.read.change': 'Por {price}, {name}: {text}, a elegir entre {cards}.',
  'malatro.read.skip': 'Saltarla da {name}: {text}.',
  'malatro.read.boss': 'El jefe es {name}: {text}.',
  'malatro.read.charm': 'Amuleto, {name}: {text}.',
  'malatro.read.term': 'En vigor, {name}: {text}.',
  'malatro.read.deck': '{count, plural, one {# carta} other {# cartas}} en la baraja.',
  'malatro.read.next-target': 'El próximo objetivo es {target, number}.',
  'malatro.read.score': 'Puntos: {total, number} de {target, number}.',
  'malatro.read.left':
    'Tienes {plays, plural, one {# jugada} other {# jugadas}} y {discards, plural, one {# descarte} other {# descartes}}.',
  'malatro.read.run': 'Tienes {money}. {ante}.',

  'malatro.step.chips': '+{amount, number} fichas',
  'malatro.step.mult': '+{amount} multi',
  'malatro.step.times': '×{amount} multi',
  'malatro.step.again': 'otra vez',
  'malatro.step.silenced': 'anulada',
  'malatro.step.silenced-by': 'anulada por {cause}',
  'malatro.step.missed': 'sin suerte',
  'malatro.step.nothing': 'aún nada',
  'malatro.step.base': 'Base {product}',
  'malatro.step.held': '{card} en la mano: {gain}',

  'malatro.event.joker-added': 'Tomas {joker}',
  'malatro.event.joker-removed': 'Devuelves {joker}',
  'malatro.event.joker-moved': 'Mueves {joker} al puesto {place}',
  'malatro.event.joker-changed': 'Cambio en {joker}\n{text}',
  'malatro.event.joker-spent': '{joker} se agota',
  'malatro.event.round': 'Empieza la ronda: llega a {target, number}',
  'malatro.event.blind': 'Etapa {ante}, {blind}: llega a {target, number}',
  'malatro.event.drew': 'Robas {cards}',
  'malatro.event.discarded': 'Descartas {cards}',
  'malatro.event.scored':
    '{combination}{level, plural, =1 {} other { de nivel #}} da {score, number}',
  'malatro.event.not-counted': 'Sin puntuar: {cards}',
  'malatro.event.product': '{product} = {score, number}',
  'malatro.event.product-rounded': '{product} = {score, number}, sin decimales',
  'malatro.event.product-capped':
    '{product} supera el máximo de una jugada, así que da {score, number}',
  'malatro.event.total': 'Total: {total, number} de {target, number}',
  'malatro.event.blind-beaten': '{blind}: ronda superada, paga {total}',
  'malatro.event.last-beaten': '{blind}: ronda superada',
  'malatro.event.bought': 'Compras {item} por {price}',
  'malatro.event.used-on': 'Se aplica a {cards}',
  'malatro.event.sold': 'Vendes {joker} por {price}',
  'malatro.event.rerolled': 'Renuevas la tienda por {price}',
  'malatro.event.skipped': 'Saltas la {blind} a cambio de {reward}',
  'malatro.event.collected': 'Cobras {total}',
  'malatro.event.opened': 'Abres un {pack}',
  'malatro.event.picked': 'Tomas {item}',
  'malatro.event.passed': 'No tomas nada del paquete',
  'malatro.event.used': 'Usas {item}',
  'malatro.event.deck-gains': 'Tu baraja recibe {cards}',
  'malatro.event.deck-loses': 'Tu baraja pierde {cards}',
  'malatro.event.deck-changes':
    '{removed} {count, plural, one {se convierte} other {se convierten}} en {added}',
  'malatro.event.endless': 'La victoria vale y la Campaña sigue: Sin fin',
  'malatro.event.won': 'Ganas con {total, number} para un objetivo de {target, number}',
  'malatro.event.lost': 'Pierdes: te quedas a {short, number} de {target, number}',

  'malatro.move.play': 'Jugar {cards}',
  'malatro.move.discard': 'Descartar {cards}',
  'malatro.move.add': 'Tomar {joker}',
  'malatro.move.remove': 'Devolver {joker}',
  'malatro.move.sell': 'Vender {joker}',
  'malatro.move.move': 'Mover {joker} al puesto {place}',
  'malatro.move.buy': 'Comprar {item}',
  'malatro.move.buy-for': 'Comprar {item} para {cards}',
  'malatro.move.reroll': 'Renovar la tienda',
  'malatro.move.leave': 'Salir de la tienda',
  'malatro.move.begin': 'Empezar la ronda',
  'malatro.move.skip': 'Saltar por {reward}',
  'malatro.move.use': 'Usar {charm}',
  'malatro.move.use-on': 'Usar {charm} en {cards}',
  'malatro.move.endless': 'Seguir sin fin',

  'malatro.refusal.too-many-cards':
    'Tu mano está llena: {limit, plural, one {cabe # carta} other {caben # cartas}}.',
  'malatro.refusal.too-many-jokers':
    'Solo tienes sitio para {limit, plural, one {# comodín} other {# comodines}}. Antes, deshazte de uno.',
  'malatro.refusal.invalid-card-index':
    'Indica puestos de tu mano, contando desde 0 en orden de robo, de menor a mayor y sin repetir.',
  'malatro.refusal.invalid-joker-index': 'No tienes ese comodín, o no existe ese puesto.',
  'malatro.refusal.too-many-plays': 'No te quedan jugadas.',
  'malatro.refusal.too-many-discards': 'No te quedan descartes.',
  'malatro.refusal.invalid-play-size':
    '{size, plural, =0 {Antes, selecciona de 1 a {limit} cartas.} other {Puedes jugar o descartar {limit} cartas como máximo, no #.}}',
  'malatro.refusal.game-over': 'La partida ha terminado.',
  'malatro.refusal.unknown-move.jokers':
    'Eso no es un comodín. Prueba «codicioso», «quitar codicioso» o «empezar».',
  'malatro.refusal.unknown-move.round':
    'Eso no es una jugada. Prueba «rey de picas» para seleccionar, «jugar rey de picas» o «descartar 2 de tréboles».',
  'malatro.refusal.unknown-move.shop':
    'Eso no es una jugada. Prueba «comprar» o «vender» y un nombre, «renovar» o «siguiente».',
  'malatro.refusal.unknown-move.blind':
    'Eso no es una jugada. Pulsa Intro para jugar la ciega o escribe «saltar».',
  'malatro.refusal.unknown-move.payout': 'Eso no es una jugada. Pulsa Intro para cobrar.',
  'malatro.refusal.unknown-move.pack':
    'El paquete está abierto: haz clic en lo que quieras, o escribe «tomar» y su nombre. Escribe «pasar» para no tomar nada.',
  'malatro.refusal.wrong-phase.blind':
    'Eso no se puede hacer antes de la ciega. Primero juégala o sáltala.',
  'malatro.refusal.wrong-phase.payout': 'Primero cobra: pulsa Intro.',
  'malatro.refusal.wrong-phase.pack': 'El paquete está abierto: primero toma una cosa, o ninguna.',
  'malatro.refusal.wrong-phase.jokers':
    'La ronda no ha empezado. Elige tus comodines y pulsa Intro.',
  'malatro.refusal.wrong-phase.round':
    'Eso no se puede hacer durante esta ronda. Juega o descarta cartas.',
  'malatro.refusal.wrong-phase.shop':
    'Eso no se puede hacer en la tienda. Compra, vende, renueva o pasa a la siguiente ciega.',
  'malatro.refusal.unknown-joker': 'Ese comodín no está entre los que puedes elegir.',
  'malatro.refusal.duplicate-joker': 'Ya tienes {joker}.',
  'malatro.refusal.not-in-hand': 'No tienes {card} boca arriba en la mano.',
  'malatro.refusal.not-in-hand-as': 'No tienes {card} ({kind}) boca arriba en la mano.',
  'malatro.refusal.like-cards': 'Hay más de una carta {card}. Escribe {names}.',
  'malatro.refusal.name-to-type': '«{card} {kind}»',
  'malatro.refusal.two-readings':
    'Escribe «{name}» para seleccionar {card}, o «descartar {place}» para descartar la carta del puesto {place} en orden de robo.',
  'malatro.refusal.invalid-offer': 'Eso no está a la venta: ya se vendió o no está en esta tienda.',
  'malatro.refusal.not-enough-money': 'Eso cuesta {price} y tienes {money}.',
  'malatro.refusal.invalid-pick':
    '{picks, plural, =0 {Esa oferta se compra sin elegir cartas.} =1 {Elige una de las cartas que vienen con esa oferta.} other {Elige de 1 a # de las cartas que vienen con esa oferta.}}',
  'malatro.refusal.too-many-charms':
    '{limit, plural, =0 {No tienes huecos para amuletos.} one {Solo tienes sitio para # amuleto. Antes, úsalo o véndelo.} other {Solo tienes sitio para # amuletos. Antes, usa o vende uno.}}',
  'malatro.refusal.invalid-charm': 'No tienes ese amuleto.',
  'malatro.refusal.invalid-charm-cards':
    '{picks, plural, =0 {Para usar {name} no se eligen cartas.} =1 {Elige una carta boca arriba para {name}.} other {Elige de 1 a # cartas boca arriba para {name}.}}',
  'malatro.refusal.invalid-choice': 'Eso no está en este paquete.',
  'malatro.refusal.unskippable': 'No puedes saltarte a un jefe.',

  'malatro.tip.jokers':
    'Los comodines suman fichas o multiplicador a cada jugada que les va bien. Cuanto más fuertes sean los dos, más alto será el objetivo.',
  'malatro.tip.boss':
    'Un jefe cambia una regla durante la ronda. Léela bajo su nombre antes de jugar.',
  'malatro.tip.select':
    'Haz clic en hasta cinco cartas para formar una combinación de póquer. Vale sus fichas por su multiplicador. Intro juega las cartas y Supr las cambia por otras.',
  'malatro.tip.discard':
    'Los descartes no gastan jugada. Úsalos para buscar color o escalera; haz clic en la baraja para ver qué queda.',
  'malatro.tip.shop':
    'Los objetivos suben rápido: compra comodines pronto y sube de nivel la combinación que más juegas. El dinero que guardas da intereses.',
  'malatro.tip.order':
    'Los comodines puntúan de izquierda a derecha, así que los que multiplican van al final. Arrastra uno para moverlo, o pulsa Mayús con Izquierda o Derecha.',
  'malatro.tip.blind':
    'Cada etapa tiene dos ciegas y un jefe. Si saltas una ciega, recibes al momento el premio que lleva debajo, pero pierdes su pago y su tienda.',
  'malatro.tip.payout':
    'Cobras por las jugadas que no has necesitado, y el dinero que guardas da intereses.',
  'malatro.tip.pack':
    'De un paquete te quedas con una cosa y el resto se pierde. Si no tienes huecos, puedes vender algo antes.',
  'malatro.tip.charm':
    'Un amuleto espera junto a tus comodines y sirve una vez. Si cambia cartas, selecciónalas en una ronda y pulsa «Usar», o elige entre las expuestas en la tienda.',
  'malatro.tip.permit':
    'Un permiso no ocupa hueco y dura toda la Campaña. Cada etapa tiene uno a la venta. «Campaña» muestra todo lo que está en vigor.',
  'malatro.tip.finish':
    'Un comodín con un sello en la esquina tiene un acabado: un extra poco común que se suma a su efecto.',
  'malatro.tip.firing':
    'Al seleccionar cartas, los comodines que se activarían se iluminan con lo que suman. Señala o toca un comodín para leerlo.',
  'malatro.tip.endless':
    'Tu victoria ya consta en el registro. Desde aquí los objetivos suben cada vez más rápido: a ver hasta dónde llegas.',

  'hint.score.malatro': 'Total de ronda',
  'hint.score-means.malatro': 'El total que puedes esperar al final de esta ronda.',
  'daily.expert.malatro':
    'el experto {won, select, true {ganó} other {perdió}} con {score, plural, one {# punto} other {# puntos}}',
  'daily.expert-long.malatro':
    'el experto {won, select, true {ganó con {score, plural, one {# punto} other {# puntos}}} other {perdió tras ganar {progress, plural, one {# ronda} other {# rondas}}}}',
  'malatro.refusal.named-too-often':
    'Has nombrado {card} demasiadas veces: solo hay {count, plural, one {una carta así} other {# cartas así}} para elegir.',
} as const;
