export const typing = {
  'refusal.stray-sign':
    'Una jugada no lleva signo menos, intervalo ni punto decimal. Escríbela sin ese signo.',
  'malatro.refusal.named-too-often':
    'Has nombrado {card} demasiadas veces: solo hay {count, plural, one {una carta así} other {# cartas así}} para elegir.',

  'deal-number.negative': 'El número de reparto no lleva signo menos: el primero es 0.',
  'deal-number.fraction':
    'Parece un número con decimales. El número de reparto es un entero, como 1234.',
  'deal-number.date': 'Eso es una fecha. El reparto diario de ese día es el número {number}.',
} as const;
