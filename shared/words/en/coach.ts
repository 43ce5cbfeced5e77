/** Hints, Review, and positions to find the best move in. */
export const coach = {
  'trial.right': '{move}: {grade, select, best {the best move} other {as good as the best}}.',
  'trial.wrong':
    '{move}: {grade, select, inaccuracy {an inaccuracy} mistake {a mistake} blunder {a blunder} other {good, but there is better}}.',
  'trial.best': 'Best: {move}.',
  'trial.give-up': 'Show the answer',
  'trial.status.open': 'Make your move on the board, or type it.',
  'trial.status.again': 'Try another move.',
  'trial.status.answered': 'You can still try other moves, to compare them.',
  'refusal.in-trial':
    'Here you only look for the best move. Make one, or choose “Show the answer”.',
  'refusal.nothing-tried': 'Choose a move on the board, or type it.',
} as const;
