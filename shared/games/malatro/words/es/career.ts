export const career = {
  'career.deck': 'Baraja',
  'career.stake': 'Apuesta',
  'career.stake-of': '{stake} para la {deck}',
  'career.locked': '{name}, bloqueada',
  'career.is-locked': 'La {name} está bloqueada. Para desbloquearla: {feat}.',
  'career.stake-feat': 'Gana con esta baraja en la {stake}',
  'career.and-lower': 'También se aplican las apuestas inferiores.',
  'career.unknown':
    'Ahora mismo no se puede leer tu registro, así que esta Campaña usa la Baraja normal y la primera apuesta.',
  'career.first-edition': 'Primera edición',
  'career.first-edition-note':
    'La Campaña original: menos comodines y sin amuletos, barajas ni apuestas.',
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
  'collection.locked':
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
} as const;
