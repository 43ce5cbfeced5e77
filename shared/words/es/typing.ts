export const typing = {
  'typing.title': 'Qué puedes escribir',
  'typing.tip': 'Escribe «ayuda» para ver qué puedes escribir.',
  'typing.any-game': 'En todos los juegos',
  'typing.words': 'Escribe',
  'typing.meaning': 'Para',
  'typing.word.continue': 'Continuar, como con Intro solo',
  'typing.word.random': 'Jugar una carta al azar',
  'typing.word.undo': 'Deshacer tu última decisión',
  'typing.word.redo': 'Rehacerla',
  'typing.word.hint': 'Pedir la mejor jugada',
  'typing.word.show': 'Levantar el telón, cuando juegan varias personas',
  'typing.word.help': 'Ver esta lista',

  'refusal.stray-sign':
    'Una jugada no lleva signo menos, intervalo ni punto decimal. Escríbela sin ese signo.',

  'deal-number.negative': 'El número de reparto no lleva signo menos: el primero es 0.',
  'deal-number.fraction':
    'Parece un número con decimales. El número de reparto es un entero, como 1234.',
  'deal-number.date': 'Eso es una fecha. El reparto diario de ese día es el número {number}.',
} as const;
