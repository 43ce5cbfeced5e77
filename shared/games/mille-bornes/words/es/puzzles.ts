export const puzzles = {
  'puzzle.prompt.mille-bornes': 'Busca la mejor jugada.',

  'idea.extension': 'La prórroga',
  'lesson-of.extension':
    'Compara los puntos seguros en 700 con lo que tus cartas, y las que quedan por robar, podrían lograr hasta 1000.',
  'idea.saving-a-coup': 'Guardar un contragolpe',
  'lesson-of.saving-a-coup':
    'Una inmunidad vale más como contragolpe. Guárdala mientras su ataque aún pueda llegar.',
  'idea.safety-now': 'La hora de la inmunidad',
  'lesson-of.safety-now':
    'Una inmunidad no puntúa hasta que se juega. Aquí jugarla vale más que esperar un contragolpe.',
  'idea.attack': 'Atacar primero',
  'lesson-of.attack': 'Podrías ocuparte de tu coche, pero urge más frenar al otro.',
  'idea.driving-on': 'Seguir avanzando',
  'lesson-of.driving-on': 'Podrías jugar un ataque, pero urgen más tus kilómetros.',
  'idea.counting-miles': 'Contar los kilómetros',
  'lesson-of.counting-miles':
    'La carta más larga no siempre es la mejor. Piensa cómo llegarás justo a la meta y cuánto cuesta un 200 en primas.',
  'idea.holding-back': 'Saber esperar',
  'lesson-of.holding-back':
    'No hay por qué jugar una carta solo porque sirve. Aquí te conviene más descartar.',
  'idea.what-to-discard': 'Qué soltar',
  'lesson-of.what-to-discard':
    'Piensa qué puede pasar aún en esta mano y suelta la carta que menos falta te vaya a hacer.',
};
