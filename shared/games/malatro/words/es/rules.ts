export const rules = {
  'power.sentences': '{first}. {second}',
  'power.catch': '{gift}. A cambio: {cost}',
  'power.lasting': '{gift}. El resto de la Campaña: {cost}',
  'power.next-round': 'En la próxima ronda que juegues: {rule}',
  'power.next-shop': 'En tu próxima visita: {rule}',
  'power.after-blind': 'Tras cada ciega: {effect}',
  'power.after-boss': 'Tras cada jefe: {effect}',
  'power.every-play': '{gain} en cada jugada',
  'power.no-interest': 'Tu dinero no da intereses',
  'power.targets': 'Los objetivos {more, select, true {suben} other {bajan}} un {size}\u00a0%',
  'power.boss-targets':
    'Los objetivos de los jefes {more, select, true {suben} other {bajan}} un {size}\u00a0%',
  'power.disables-last': 'El primer comodín por la derecha no hace nada',
  'power.disables-common': 'Los comodines comunes no hacen nada',
  'power.takes-no-slot': 'No ocupa hueco',
  'power.echoes': 'El comodín puntúa dos veces, pero sus otros efectos no se duplican',
  'power.no-hardship': 'Sin desventajas',
  'power.plain-deck': 'Las 52 cartas y las reglas de siempre',
  'power.piquet-deck': '32 cartas, del 7 al as',
  'power.pinochle-deck': '48 cartas: dos de cada, del 9 al as',
  'power.pack.joker': 'Elige un comodín entre {choices}',
  'power.pack.charm': 'Elige un amuleto entre {choices}',
  'power.pack.level': 'Sube de nivel una combinación a elegir entre {choices}',
  'power.pack.card': 'Añade a tu baraja una carta mejorada a elegir entre {choices}',

  'term.jokerSlots':
    '{size} {size, plural, one {hueco} other {huecos}} de comodín {more, select, true {más} other {menos}}',
  'term.charmSlots':
    '{size} {size, plural, one {hueco} other {huecos}} de amuleto {more, select, true {más} other {menos}}',
  'term.interest':
    'El tope de intereses {more, select, true {sube} other {baja}} <money>{size}\u00a0$</money>',
  'term.reward':
    'Las ciegas pagan <money>{size}\u00a0$</money> {more, select, true {más} other {menos}}',
  'term.playPay':
    'Cada jugada sin usar paga <money>{size}\u00a0$</money> {more, select, true {más} other {menos}}',
  'term.discardPay':
    'Cada descarte sin usar {more, select, true {paga} other {cuesta}} <money>{size}\u00a0$</money>',
  'term.skipPay':
    'Saltar una ciega {more, select, true {paga} other {cuesta}} además <money>{size}\u00a0$</money>',
  'term.discardFee':
    'Cada descarte {more, select, true {cuesta <money>{size}\u00a0$</money>, o lo que tengas si es menos} other {paga <money>{size}\u00a0$</money>}}',
  'term.discount':
    'Los precios de la tienda {more, select, true {bajan} other {suben}} un {size}\u00a0%, salvo el de renovar',
  'term.rerollDiscount':
    'Renovar cuesta <money>{size}\u00a0$</money> {more, select, true {menos} other {más}}',
  'term.shelves':
    'Las tiendas tienen {size} {size, plural, one {oferta} other {ofertas}} {more, select, true {más} other {menos}}',
  'term.packChoices':
    'Los paquetes traen {size, plural, one {# opción} other {# opciones}} {more, select, true {más} other {menos}}',
  'term.finishChances':
    'Los comodines en venta tienen {size, plural, one {# oportunidad} other {# oportunidades}} {more, select, true {más} other {menos}} de traer acabado',
  'term.levelSteps':
    'Al comprar un nivel o tomarlo de un paquete, recibes {size} {more, select, true {más} other {menos}}',

  'effect.pays': 'Recibes <money>{sum}\u00a0$</money>',
  'effect.doubles': 'Duplica tu dinero, con una ganancia máxima de <money>{most}\u00a0$</money>',
  'effect.sell-values': 'Recibes el valor de venta de tus comodines, y los conservas',
  'effect.raises-favourite':
    'Tu combinación más jugada sube {steps, plural, one {un nivel} other {# niveles}}',
  'effect.lowers-favourite': 'Tu combinación más jugada baja un nivel, como mucho hasta el 1',
  'effect.raises-last':
    'La última combinación que jugaste en esta ronda sube {steps, plural, one {un nivel} other {# niveles}}',
  'effect.raises-all':
    'Todas las combinaciones suben {steps, plural, one {un nivel} other {# niveles}}',
  'effect.joker':
    'Recibes un comodín {rarity, select, legendary {legendario} rare {raro} uncommon {inusual} other {común}} al azar, si tienes hueco',
  'effect.charm': 'Recibes un amuleto al azar, si tienes hueco',
  'effect.finishes-any': 'Uno de tus comodines sin acabado, al azar, recibe un acabado aleatorio',
  'effect.finishes-first':
    'Tu primer comodín sin acabado por la izquierda se vuelve {name}. {text}',
  'effect.plays': '{count, plural, one {Una jugada} other {# jugadas}} más en esta ronda',
  'effect.discards': '{count, plural, one {Un descarte} other {# descartes}} más en esta ronda',
  'effect.dismisses-boss':
    'Anula la regla del jefe y deshace su efecto en tu objetivo, jugadas, descartes y mano',
  'effect.burns':
    'Una carta al azar deja tu baraja para siempre, salvo que esté en su tamaño mínimo',
  'effect.enhances': 'Una carta normal al azar se vuelve {name} ({text})',

  'change.money': '{more, select, true {Recibes} other {Pagas}} {size, number}\u00a0$',
  'change.level': '{combination} pasa al nivel {level}',
  'change.all-levels': 'Todas las combinaciones suben',
  'change.gained': 'Recibes {name}: {text}',
  'change.finish': 'Acabado {finish} para {joker}: {text}',
  'change.plays': '{count, plural, one {Queda # jugada} other {Quedan # jugadas}}',
  'change.discards': '{count, plural, one {Queda # descarte} other {Quedan # descartes}}',
  'change.boss': 'Se anula la regla del jefe',
  'change.nothing': 'No pasa nada',

  'feat.ante': 'Llega a la etapa {ante}',
  'feat.combination': 'Juega {combination} en una Campaña',
  'feat.money': 'Reúne {sum}\u00a0$ a la vez',
  'feat.charms': 'Usa {count} amuletos en una Campaña',
  'feat.score': 'Logra {score, number} en una jugada',
  'feat.skips': 'Salta {count} ciegas en una Campaña',
  'feat.level': 'Sube una combinación al nivel {level}',
  'feat.win': 'Gana una Campaña{stake, plural, =1 {} other { con apuesta # o superior}}',
  'privilege.pardon': 'A ninguna carta se le impide puntuar',
  'privilege.sight': 'Ninguna carta se roba boca abajo',
  'privilege.held-enhancements': 'Toda mejora actúa también si su carta queda en la mano',
  'privilege.held-cards': 'Las cartas boca arriba de tu mano puntúan como si se jugaran',
  'privilege.first-and-last':
    'Para lo que dan los comodines, cada jugada es la primera y la última de la ronda',
  'privilege.highest-level': 'Toda combinación se juega a tu nivel más alto',
  'privilege.head-start':
    'Cada ronda empieza con la mitad de tu mejor jugada, hasta la mitad del objetivo',
  'privilege.shop-on-skip': 'Saltar una ciega también abre una tienda',
  'privilege.free-purchase': 'Tu primera compra en cada tienda es gratis, si no la renuevas antes',
  'privilege.full-price': 'Los comodines se venden a su precio completo',
  'privilege.more-permits': 'Cada tienda ofrece un permiso, aunque ya hayas comprado uno',
  'power.counts-as': '{made} cuenta también como: {also}',
  'power.any-flush': '{kinds} valen para un color de cualquier palo',
  'power.held-chips':
    'Cada carta boca arriba de tu mano suma <chips>{factor} veces sus fichas</chips>',
  'power.saves-discards':
    'Hasta {most} descartes sin usar pasan a la ronda siguiente (ahora {count})',
  'power.each-in-deck': '{gain} por cada {kind} de tu baraja',
  'power.each-spare': '{gain} por cada carta por encima de 52 en tu baraja',
  'power.each-suited': '{gain} por cada carta por encima de 13 en tu palo más largo',
  'power.each-growth': '{gain} por cada vez que ha crecido uno de tus comodines',
  'power.each-catch': '{gain} por cada comodín con contrapartida',
  'power.each-mastered': '{gain} por cada combinación de nivel 3 o más',
  'power.unless-includes': '{gain} salvo si la jugada contiene {combination}',
  'power.binds': 'Solo se pueden vender los comodines comunes',
  'power.stocks.common': 'Tiendas y paquetes solo ofrecen comodines comunes',
  'power.stocks.finer': 'Tiendas y paquetes no ofrecen comodines comunes',
  'power.stocks.growing': 'Tiendas y paquetes solo ofrecen comodines que crecen o menguan',
  'power.stocks.bargain': 'Tiendas y paquetes solo ofrecen comodines con contrapartida',
  'power.challenge': '{deck}, con {jokers} para siempre. {rule}',
  'kind.enhanced-as': 'carta {name}',
  'effect.takes-money': 'Pierdes el dinero que habías guardado',
  'effect.rent':
    'Cada comodín por encima de {free} cuesta <money>1\u00a0$</money> de alquiler, de lo que tengas',
  'effect.loses-cheapest':
    'Si tienes más de {safe} comodines, el más barato se gasta, el de la izquierda si hay empate',
  'effect.waters':
    'Tus comodines que crecen lo hacen {steps, plural, one {una vez} other {# veces}} más',
  'effect.enhances-some': '{count} cartas normales al azar reciben la mejora {name} ({text})',
  'effect.turns-into': '{count} cartas al azar se convierten en {rank}',
  'effect.copies-court': 'Se copian {count} figuras al azar',
  'effect.dyes': '{count} cartas al azar pasan a tu palo más largo',
  'change.lost': '{name} desaparece',
  'change.grown': '{name} crece: {text}',
  'feat.run': 'Juega una Campaña, ganes o pierdas',
  'feat.growth': 'Haz crecer un comodín {count} veces',
  'feat.costs': 'Usa {count, plural, one {un amuleto} other {# amuletos}} con un coste duradero',
  'feat.permits': 'Ten {count} permisos',
  'feat.enhanced': 'Ten {count} cartas mejoradas en tu baraja',
  'feat.suit': 'Ten {count} cartas de un palo en tu baraja',
  'feat.finishes': 'Ten {count} comodines con acabado',
  'feat.levels': 'Ten {count} combinaciones de nivel {level} o más',
} as const;
