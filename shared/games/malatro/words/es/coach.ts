export const coach = {
  'malatro.chance-of': 'Probabilidad de ganar',
  'malatro.chances.round':
    'La probabilidad de alcanzar el objetivo jugando después a nivel Normal.',
  'malatro.chances.blind': 'La probabilidad de superar esta ciega jugando después a nivel Normal.',
  'malatro.chances.run':
    'La probabilidad de ganar la Campaña jugando después a nivel Normal, si el resto de esta visita sale lo mejor posible.',
  'malatro.chances.next-boss':
    'La probabilidad de superar al jefe de esta etapa jugando después a nivel Normal.',

  'malatro.reason.wins-now': '{combination} da {score, number} y alcanza el objetivo',
  'malatro.reason.best-score':
    '{combination} da {score, number}, y ninguna jugada con las cartas que ves da más',
  'malatro.reason.plays-and-keeps':
    '{combination} da {score, number}. Otra jugada da más ahora, pero {count, plural, =0 {esta} other {guardar {kept}}} rinde más en toda la ronda',
  'malatro.reason.draws-to':
    '{count, plural, =0 {Robar de cero} other {Guardar {kept}}} da {combination}{unbeatable, select, true {} other { o algo mejor}} el {chance} de las veces',
  'malatro.reason.plays-unseen':
    'Juega {count, plural, one {# carta} other {# cartas}} boca abajo, lo que deja sitio a cartas nuevas',
  'malatro.reason.best-jokers':
    'Jugar {count, plural, =0 {sin comodines} other {con {jokers}}} da la mayor probabilidad, con un objetivo de {target, number}',
  'malatro.reason.strengthens':
    'Con {name}{hasPartner, select, true { y también {partner}} other {}}, tu ronda media contra el jefe ({boss}) pasa de {before, number} a {after, number}. Su objetivo es {target, number}',
  'malatro.reason.pays-later':
    'Con {name} ganas poco en la próxima ronda, pero compensa más adelante',
  'malatro.reason.makes-room': 'Vender {name} deja sitio para {wanted}, que te conviene más',
  'malatro.reason.not-missed': 'Conservar {name} aporta menos que el dinero de su venta',
  'malatro.reason.better-order':
    'Al mover {name}, el total esperado de una ronda pasa de {before, number} a {after, number}',
  'malatro.reason.look-again':
    'Es probable que las ofertas nuevas valgan más que estas, aun pagando {price}',
  'malatro.reason.save-money':
    'Nada de lo que puedes comprar vale su precio{interest, plural, =0 {} other {, y con {money} cobras #\u00a0$ de intereses por ronda}}',
  'malatro.reason.order-wins':
    'Mover {name} permite una jugada de {score, number}, que alcanza el objetivo',
  'malatro.reason.rescues':
    'Con {name}, la probabilidad de superar esta ciega pasa del {before} al {after}',
  'malatro.reason.in-reserve': 'Conviene tener {name} por si una ronda sale mal',
  'malatro.reason.worth-opening': 'Es probable que lo mejor de un {name} valga su precio',
  'malatro.reason.worth-skipping':
    'El premio {reward} vale más que el pago de esta ciega y su tienda',
  'malatro.reason.worth-playing':
    'El pago de esta ciega y su tienda valen más que el premio {reward}',
  'malatro.reason.nothing-wanted': 'Nada de esto te ayudaría',
  'malatro.reason.only-move': 'Aquí no hay nada más que decidir',
  'malatro.reason.grows':
    '{name} crece. Tu ronda media contra el jefe ({boss}) da ahora {before, number}, y daría unos {after, number} tras {rounds, plural, one {# ronda} other {# rondas}} de crecimiento. Su objetivo es {target, number}',
  'malatro.reason.charm-wins':
    '{name} lleva a una victoria segura{score, plural, =0 {} other {, con una jugada de #}}',
  'malatro.reason.draws-freely':
    'El descarte no arriesga nada, porque después tendrás {combination} seguro',
  'malatro.lack.line': '«{move}», con lo que siguió,',
  'malatro.lack.move': '«{move}»',
  'malatro.lack.scores':
    '{over} da {score, number} ({combination}), {plays, plural, =0 {y faltan {left, number}} one {y deja {left, number} para la última jugada} other {y deja {left, number} para # jugadas}}',
  'malatro.lack.draws-to':
    '{over} da {combination}{unbeatable, select, true {} other { o algo mejor}} el {chance} de las veces, y alcanza menos el objetivo',
  'malatro.lack.lower-draw':
    'Tu mejor jugada ronda entonces los {score, number} de media, frente a {lower, number} tras {over}',
  'malatro.lack.leaves':
    '{over} te deja {money} y una ronda media contra el jefe ({boss}) de {after, number}{changes, select, true { en vez de {before, number}} other {}}{isGamble, select, true {, más lo que traiga la suerte} other {}}',
  'malatro.lack.wins-less': '{over} deja una probabilidad del {chance}, frente al {bestChance}',
} as const;
