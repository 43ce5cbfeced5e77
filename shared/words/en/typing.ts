/** The help on typing, and why typed text is refused. */
export const typing = {
  'typing.title': 'What you can type',
  'typing.tip': 'Type “help” to see what you can type.',
  'typing.any-game': 'In every game',
  'typing.words': 'Type',
  'typing.meaning': 'To',
  'typing.word.continue': 'Continue, as Enter alone does',
  'typing.word.random': 'Play a random card',
  'typing.word.undo': 'Take back your last decision',
  'typing.word.redo': 'Make it again',
  'typing.word.hint': 'Ask the coach for the best move',
  'typing.word.show': 'Lift the curtain, when several people play',
  'typing.word.help': 'See this list',

  'refusal.stray-sign': 'A move has no minus sign, range or decimal point. Type it without.',

  'deal-number.negative': 'A deal number has no minus sign: the first is 0.',
  'deal-number.fraction':
    'That looks like a fraction. A deal number is a whole number, such as 1234.',
  'deal-number.date': 'That is a date. The number of that day’s daily deal is {number}.',
} as const;
