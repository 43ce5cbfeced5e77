export const puzzles = {
  'puzzle.prompt.malatro':
    'Busca la mejor jugada o descarte. En una Campaña, antes puedes mover comodines.',

  'idea.joker-order': 'El orden de los comodines',
  'lesson-of.joker-order':
    'Los comodines actúan de izquierda a derecha: en otro orden, las mismas cartas pueden puntuar más.',
  'idea.flush-draw': 'Proyecto de color',
  'lesson-of.flush-draw': 'Guarda las cartas de un palo y cuenta cuántas quedan por salir.',
  'idea.straight-draw': 'Proyecto de escalera',
  'lesson-of.straight-draw':
    'Guarda cuatro cartas de una escalera y cuenta las que quedan por salir y la completarían.',
  'idea.keeping-pairs': 'Partir de una pareja',
  'lesson-of.keeping-pairs':
    'Las cartas del mismo valor ya puntúan y solo pueden mejorar. Guárdalas y roba para ligar más.',
  'idea.two-ways': 'Dos formas de mejorar',
  'lesson-of.two-ways': 'Guarda cartas que vayan camino de más de una combinación.',
  'idea.drawing-afresh': 'Empezar de cero',
  'lesson-of.drawing-afresh':
    'No guardes ni una pareja ni cuatro cartas de color o de escalera. Aquí prometen más las cartas nuevas.',
  'idea.saving-a-discard': 'Ahorrar un descarte',
  'lesson-of.saving-a-discard':
    'Una jugada también trae cartas nuevas. Suma ya estos puntos y deja los descartes para después.',
  'idea.playing-for-later': 'Jugar para después',
  'lesson-of.playing-for-later':
    'Otra jugada puntúa más ahora, pero en la ronda pesa más lo que guardas y lo que robas.',
};
