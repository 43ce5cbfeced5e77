export const coach = {
  'mille-bornes.reason.only-move': 'Es tu única jugada',
  'mille-bornes.reason.doing':
    '{verb, select, play {jugar {card}} discard {descartar {card}} draw {robar} coup {dar el contragolpe} pass {pasar} extend {prolongar} finish {terminar en 700} other {repartir}}',
  'mille-bornes.reason.hitting': 'jugar {card} contra {car}',
  'mille-bornes.reason.coup':
    'Mejor que {over}: el contragolpe con {safety} suma 300 y anula el ataque',
  'mille-bornes.reason.finish':
    'Mejor que {over}: asegura {points, number} puntos{wins, select, true { y gana la {length, select, race {carrera} other {partida}}} other {, de los que arriesgarías {atRisk, number}}}',
  'mille-bornes.reason.finishing-loses':
    'Mejor que {over}, que te haría perder la {length, select, race {carrera} other {partida}}',
  'mille-bornes.reason.extend':
    'Mejor que {over}: llegar a 1000 da {gain, number} más{milesInHand, plural, =0 {, aunque aún no tienes kilómetros en la mano} other {, y tienes # de los 300 km}}',
  'mille-bornes.reason.reaches-target': 'Mejor que {over}: te lleva justo a {target} km',
  'mille-bornes.reason.waits-for-delay':
    'Mejor que {over} ahora: el viaje da 300 más cuando se {drawCount, plural, one {robe la última carta} other {roben las # últimas cartas}}',
  'mille-bornes.reason.keeps-safe-trip':
    'Mejor que {over}, que renuncia a los 300 del viaje seguro',
  'mille-bornes.reason.keeps-exact-finish':
    'Mejor que {over}: te deja en la mano justo los {milesLeft} km que necesitas',
  'mille-bornes.reason.more-miles': 'Mejor que {over}: avanzas {miles} km más en este turno',
  'mille-bornes.reason.gets-rolling':
    'Mejor que {over}: te pone en marcha ya{milesInHand, plural, =0 {} other {, con # km en la mano}}',
  'mille-bornes.reason.clears-hazard': 'Mejor que {over}, que deja la carta {hazard} en tu coche',
  'mille-bornes.reason.lifts-limit': 'Mejor que {over}, que te deja con el Límite de velocidad',
  'mille-bornes.reason.keeps-for-coup':
    'Mejor que {over}: si guardas {safety}, puede dar un contragolpe de 300, con {hazardsUnseen, plural, one {# ataque} other {# ataques}} de su tipo sin ver',
  'mille-bornes.reason.no-coup-left':
    'Mejor que {over}: {safety} te da otro turno y ya no puede servir de contragolpe',
  'mille-bornes.reason.extra-turn': 'Mejor que {over}: {safety} te da otro turno',
  'mille-bornes.reason.stops-rival':
    'Mejor que {over}: detiene a {cars, plural, =2 {tu rival} other {{car}}} a {milesLeft} km de la meta',
  'mille-bornes.reason.slows-rival':
    'Mejor que {over}: limita a {cars, plural, =2 {tu rival} other {{car}}} a 50 por carta cuando le faltan {milesLeft} km',
  'mille-bornes.reason.hits-leader': 'Mejor que {over}: {car} lleva {lead} km más',
  'mille-bornes.reason.hits-match-leader':
    'Mejor que {over}: {car} lleva {lead, number} puntos más en la partida',
  'mille-bornes.reason.no-coup-risk':
    'Mejor que {over}, que se expone a un contragolpe mientras no salga {safety}',
  'mille-bornes.reason.scarcer-remedy':
    'Mejor que {over}: cuesta más remediarlo, pues {unseen, plural, =0 {no queda ninguna carta} one {queda # carta} other {quedan # cartas}} de {remedy} sin ver, frente a {otherUnseen} del otro remedio',
  'mille-bornes.reason.useless.past-target':
    'Mejor que {over}: con {card} te pasarías de la meta, así que esa carta ya no sirve',
  'mille-bornes.reason.useless.third-200':
    'Mejor que {over}: tu coche ya lleva sus dos 200, así que un tercero no sirve',
  'mille-bornes.reason.useless.opponent-safe':
    'Mejor que {over}: {cars, plural, =2 {tu rival es inmune} other {ambos rivales son inmunes}} a {card}, así que esa carta ya no sirve',
  'mille-bornes.reason.useless.own-safety':
    'Mejor que {over}: tu inmunidad hace las veces de {card}, así que esa carta ya no sirve',
  'mille-bornes.reason.useless.hazards-gone':
    'Mejor que {over}: ya no pueden atacarte con {hazard}, así que la carta {card} no sirve',
  'mille-bornes.reason.spare-card':
    'Mejor que {over}: de esa carta solo tienes una, y de {card} tienes {copies}',
  'mille-bornes.reason.keeps-needed-remedy':
    'Mejor que {over}: es la única que tienes, y tu coche la necesita',
  'mille-bornes.reason.keeps-remedy':
    'Mejor que {over}: es tu único remedio contra {hazard}, y aún {hazardsUnseen, plural, one {queda un ataque así} other {quedan # ataques así}} sin ver',
  'mille-bornes.reason.keeps-hazard': 'Mejor que {over}: esa carta aún podría frenar a un rival',
  'mille-bornes.reason.keeps-miles': 'Mejor que {over}: te deja {miles} km más en la mano',
  'mille-bornes.reason.completes-more':
    'Mejor que {over}: completaste el viaje en el {percent}\u00a0% de las manos simuladas, frente al {otherPercent}\u00a0%',
  'mille-bornes.reason.rivals-complete-less':
    'Mejor que {over}: un rival completó el viaje en el {percent}\u00a0% de las manos simuladas, frente al {otherPercent}\u00a0%',
  'mille-bornes.reason.scores-more':
    'Mejor que {over}: en las manos simuladas sacaste, de media, {points, plural, one {# punto} other {# puntos}} más de ventaja',
  'mille-bornes.reason.wins-more':
    'Mejor que {over}: ganó el {percent}\u00a0% de las {length, select, race {carreras} other {partidas}} simuladas, frente al {otherPercent}\u00a0%',
  'mille-bornes.reason.as-good': 'El entrenador no sabe elegir entre esto y {over}',
  'mille-bornes.reason.earns-bonus':
    'Mejor que {over}: sumaste «{line}» en el {percent} % de las manos simuladas, frente al {otherPercent} %',
  'mille-bornes.reason.gains-miles':
    'Mejor que {over}: en las manos simuladas, ganaste de media {miles, number} km a tu rival',
} as const;
