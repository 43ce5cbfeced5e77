export const ideas = {
  'puzzle.prompt.malatro':
    'Busca la mejor jugada o descarte. En una Campaña, antes puedes mover comodines.',
  'idea.joker-order': 'El orden de los comodines',
  'lesson-of.joker-order':
    'Los comodines actúan de izquierda a derecha: en otro orden, las mismas cartas pueden puntuar más.',
  'why.joker-order':
    'Pon los comodines que suman al multiplicador antes de los que lo multiplican: (4 + 8) × 2 da 24, pero 4 × 2 + 8 da 16.',
  'unless.joker-order':
    'Un comodín que copia necesita al vecino adecuado, y algunos jefes apagan un puesto de la fila.',
  'idea.flush-draw': 'Proyecto de color',
  'lesson-of.flush-draw': 'Guarda las cartas de un palo y cuenta cuántas quedan por salir.',
  'why.flush-draw':
    'Con cuatro cartas de un palo, unas nueve completan el color, y cuatro cartas nuevas traen una más de la mitad de las veces.',
  'unless.flush-draw':
    'Si ya ha salido buena parte del palo, o el color no alcanzaría el objetivo, busca otra cosa.',
  'idea.straight-draw': 'Proyecto de escalera',
  'lesson-of.straight-draw':
    'Guarda cuatro cartas de una escalera y cuenta las que quedan por salir y la completarían.',
  'why.straight-draw':
    'Cuatro cartas seguidas se completan por los dos lados, con ocho cartas. Es casi tan bueno como un proyecto de color.',
  'unless.straight-draw':
    'Con un hueco en medio, o un as en la punta, solo te sirven cuatro cartas.',
  'idea.keeping-pairs': 'Partir de una pareja',
  'lesson-of.keeping-pairs':
    'Las cartas del mismo valor ya puntúan y solo pueden mejorar. Guárdalas y roba para ligar más.',
  'why.keeping-pairs':
    'Un color fallido apenas puntúa. Un full fallido sigue siendo una pareja o dos.',
  'unless.keeping-pairs':
    'Si solo una combinación grande alcanza el objetivo, una pequeña y segura no sirve.',
  'idea.two-ways': 'Dos formas de mejorar',
  'lesson-of.two-ways': 'Guarda cartas que vayan camino de más de una combinación.',
  'why.two-ways':
    'Las probabilidades de los dos proyectos se suman, y eliges después de ver las cartas nuevas.',
  'unless.two-ways':
    'Cada carta guardada es una menos que robas. Dos proyectos flojos valen menos que uno fuerte.',
  'idea.drawing-afresh': 'Empezar de cero',
  'lesson-of.drawing-afresh':
    'Si nada en tu mano lleva a suficientes puntos, guarda las mejores cartas y roba todas las que puedas.',
  'why.drawing-afresh':
    'Cinco cartas nuevas abren más caminos a una gran combinación que un comienzo flojo.',
  'unless.drawing-afresh':
    'No rompas un proyecto al que le falta una carta y que alcanzaría el objetivo.',
  'idea.saving-a-discard': 'Ahorrar un descarte',
  'lesson-of.saving-a-discard':
    'Si tu mano ya da su parte del objetivo, juégala y guarda los descartes.',
  'why.saving-a-discard':
    'Una jugada también trae cartas nuevas, y un descarte vale más cuando la mano es mala.',
  'unless.saving-a-discard': 'En la última jugada ya no hay para qué guardarlos.',
  'idea.playing-for-later': 'Jugar para después',
  'lesson-of.playing-for-later':
    'Usa una jugada también como descarte: rellénala con cartas que no necesitas y guarda las de una gran combinación.',
  'why.playing-for-later':
    'Una combinación grande supera a varias pequeñas, y cada carta jugada trae otra.',
  'unless.playing-for-later':
    'En la última jugada, o si una jugada alcanza el objetivo, solo cuentan sus puntos.',
  'idea.using-discards': 'Usar los descartes',
  'lesson-of.using-discards':
    'Divide lo que te falta entre las jugadas que quedan. Si tu mano da menos, descarta antes de jugar.',
  'why.using-discards':
    'Las jugadas son pocas, y una floja se pierde para siempre. Un descarte no gasta ninguna.',
  'unless.using-discards':
    'Una mano que ya da su parte se juega, y algunos comodines y jefes encarecen los descartes.',
  'idea.best-play': 'Encontrar la mejor jugada',
  'lesson-of.best-play':
    'Antes de jugar, busca en toda la mano escaleras, colores y lo que premian tus comodines.',
  'why.best-play':
    'Las fichas se multiplican, así que una combinación algo mejor suele dar el doble.',
  'unless.best-play': 'Una jugada menor es correcta si guarda las cartas de otra mucho mayor.',
  'idea.using-a-charm': 'Usar un amuleto',
  'lesson-of.using-a-charm':
    'Antes de una jugada que perdería, prueba cada amuleto en las cartas que casi forman una combinación.',
  'why.using-a-charm':
    'Una sola carta cambiada puede completar un color. Un amuleto sin usar al final de la Campaña se ha desperdiciado.',
  'unless.using-a-charm':
    'En una ronda que vas a ganar igual, guarda el amuleto que solo sirve en las rondas.',
  'idea.spending': 'Gastar a tiempo',
  'lesson-of.spending':
    'No salgas de la tienda con dinero que podría haberte reforzado para el próximo jefe.',
  'why.spending':
    'Los objetivos crecen más rápido que los intereses, y el dinero no vale nada tras perder una ciega.',
  'unless.spending': 'Si ya haces varias veces el objetivo del jefe, deja que el dinero rinda.',
  'idea.best-buy': 'La mejor compra',
  'lesson-of.best-buy':
    'Compra lo que le falta a tu fila: fichas, más multiplicador o algo que lo multiplique.',
  'why.best-buy':
    'Los tres se multiplican entre sí, así que reforzar el más débil es lo que más rinde.',
  'unless.best-buy':
    'Al principio, un comodín que crece o da dinero puede superar a otro que hoy suma más.',
  'idea.saving-money': 'Guardar el dinero',
  'lesson-of.saving-money': 'Deja pasar una oferta que añade poco a tu forma de jugar.',
  'why.saving-money': 'El dinero guardado da intereses y paga el buen comodín cuando aparece.',
  'unless.saving-money':
    'Si el próximo jefe queda fuera de alcance, cualquier mejora vale más que el ahorro.',
  'idea.selling': 'Vender un comodín',
  'lesson-of.selling':
    'Vende tu comodín más débil cuando su hueco o su precio paguen otro claramente mejor.',
  'why.selling':
    'Un comodín que ganó la primera etapa puede no sumar casi nada en la quinta, y los huecos son pocos.',
  'unless.selling':
    'Un comodín que ha crecido lo pierde todo al venderse. No vendas sin saber qué ocupará su lugar.',
  'idea.skipping': 'Jugar o saltar',
  'lesson-of.skipping':
    'Juega una ciega salvo que su premio valga más que su pago y una visita a la tienda.',
  'why.skipping': 'Cada tienda es una ocasión de reforzarte, y el jefe llega igualmente.',
  'unless.skipping':
    'Un premio duradero, como un comodín o un nivel, puede valer más que una tienda que no puedes pagar.',
} as const;
