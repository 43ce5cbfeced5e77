export const career = {
  'career.deck': 'Baraja',
  'career.stake': 'Apuesta',
  'career.stake-of': '{stake} para la {deck}',
  'career.locked': '{name}, sin desbloquear',
  'career.is-locked': '{name}: aún sin desbloquear. Para ello: {feat}.',
  'career.stake-feat': 'Gana con esta baraja en la {stake}',
  'career.and-lower': 'También se aplican las apuestas inferiores.',
  'career.unknown':
    'Ahora mismo no se puede leer tu registro, así que esta Campaña usa la Baraja normal y la primera apuesta.',
  'career.recap':
    'Etapa {ante, number}, mejor jugada: {best, number}. {count, plural, =0 {Sin comodines} other {{jokers}}}.',

  'collection.shelf': 'Tipo de pieza',
  'collection.shelf.deck': 'Barajas',
  'collection.shelf.joker': 'Comodines',
  'collection.shelf.finish': 'Acabados',
  'collection.shelf.charm': 'Amuletos',
  'collection.shelf.pack': 'Paquetes',
  'collection.shelf.permit': 'Permisos',
  'collection.shelf.reward': 'Premios',
  'collection.shelf.boss': 'Jefes',
  'collection.tally': '{count, number} de {total, number}',
  'collection.unmet':
    '{count, plural, =0 {Ya los conoces todos.} one {Queda # por descubrir en las Campañas de Malatro.} other {Quedan # por descubrir en las Campañas de Malatro.}}',
  'collection.locked.deck':
    '{count, plural, =0 {Tienes todas las barajas.} one {Queda # por desbloquear en las Campañas de Malatro.} other {Quedan # por desbloquear en las Campañas de Malatro.}} Una victoria abre la siguiente apuesta de esa baraja.',
  'collection.lock': 'Para desbloquearla: {feat}',
  'collection.deck-runs':
    '{runs, plural, =0 {Aún sin jugar} one {# Campaña} other {# Campañas}}{wins, plural, =0 {} one { · # victoria} other { · # victorias}}',
  'collection.best': 'Mejor: {stake}',
  'collection.uses.joker':
    '{uses, plural, =0 {Sin estrenar} one {# ronda contigo} other {# rondas contigo}} · {wins, plural, =0 {sin victorias} one {# victoria} other {# victorias}}',
  'collection.uses.finish':
    '{uses, plural, =0 {Sin estrenar} one {# ronda contigo} other {# rondas contigo}} · {wins, plural, =0 {sin victorias} one {# victoria} other {# victorias}}',
  'collection.uses.charm':
    '{uses, plural, =0 {Nunca usado} one {Usado una vez} other {Usado # veces}} · {wins, plural, =0 {sin victorias} one {# victoria} other {# victorias}}',
  'collection.uses.pack':
    '{uses, plural, =0 {Nunca abierto} one {Abierto una vez} other {Abierto # veces}} · {wins, plural, =0 {sin victorias} one {# victoria} other {# victorias}}',
  'collection.uses.permit':
    '{uses, plural, =0 {Nunca comprado} one {Comprado una vez} other {Comprado # veces}} · {wins, plural, =0 {sin victorias} one {# victoria} other {# victorias}}',
  'collection.uses.reward':
    '{uses, plural, =0 {Nunca obtenido} one {Obtenido una vez} other {Obtenido # veces}} · {wins, plural, =0 {sin victorias} one {# victoria} other {# victorias}}',
  'collection.uses.boss':
    '{uses, plural, =0 {Ningún duelo} one {# duelo} other {# duelos}} · {wins, plural, =0 {sin victorias} one {# victoria} other {# victorias}}',
  'set-note.tricksters': 'Comodines que cambian lo que forma una combinación',
  'set-note.gardeners': 'Comodines que crecen, y los que los cuidan',
  'set-note.bargainers': 'Comodines fuertes con contrapartida, y modos de evitarla',
  'set-note.traders': 'Comodines que cambian la tienda',
  'set-note.smiths': 'Comodines que mejoran cartas, y los que se aprovechan',
  'set-note.sharpers': 'Comodines que rehacen tu baraja',
  'set-note.scholars': 'Comodines que suben niveles y los premian',
  'set-note.travellers': 'Comodines que cambian las rondas y los saltos',
  'set-note.legends': 'Nunca a la venta: solo el amuleto Invocación llama a uno',
  'career.challenge': 'Desafío',
  'career.won': '{name}, ganado',
  'career.challenge-feat': 'Gana {count, plural, one {un desafío} other {# desafíos}} más',
  'career.set-of': 'la serie {name}',
  'career.challenge-of': 'el desafío {name}',
  'career.nearest':
    'Lo más cerca: {name}. {feat}{goal, plural, =1 {} other { (llevas {reached, number})}}.',
  'collection.shelf.set': 'Series',
  'collection.shelf.challenge': 'Desafíos',
  'collection.locked.set':
    '{count, plural, =0 {Tienes todas las series.} other {Por desbloquear: #.}} Los comodines de una serie abierta entran en tus Campañas.',
  'collection.locked.challenge':
    '{count, plural, =0 {Tienes todos los desafíos.} other {Por desbloquear: #. Cada victoria abre otro.}}',
  'collection.set-size': '{jokers, plural, one {# comodín} other {# comodines}}',
  'collection.nearness': 'Tu mejor marca: {reached, number} de {goal, number}',
  'collection.challenge': '{isWon, select, true {Ganado} other {Aún sin ganar}}',
  'collection.new': 'Nuevo',
} as const;
