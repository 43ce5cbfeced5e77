/** The help on typing, and why typed text is refused. */
export const typing = {
  'deal-number.negative': 'A deal number has no minus sign: the first is 0.',
  'deal-number.fraction':
    'That looks like a fraction. A deal number is a whole number, such as 1234.',
  'deal-number.date': 'That is a date. The number of that day’s daily deal is {number}.',
} as const;
