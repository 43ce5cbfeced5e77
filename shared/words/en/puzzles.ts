/** Puzzles, the daily deal's mark, and what Home says is waiting. */
export const puzzles = {
  'command.puzzles': 'Puzzles',
  'refusal.no-puzzle': 'That puzzle could not be set up. Try another kind, or another game.',

  'puzzles.about':
    'Each is a position in which one move is clearly best. Only your first try counts. You get puzzles near your rating, and their difficulty is an estimate, from how much search the computer needs.',
  'puzzles.rating':
    'Rating <b>{rating, number}</b>{isProvisional, select, true { (provisional)} other {}}',
  'puzzles.tally':
    '{tried, plural, =0 {None tried yet} other {Solved {solved, number} of {tried, number}}}',
  'puzzles.solve': 'Solve',
  'puzzles.daily': 'Puzzle of the day',
  'puzzles.mistakes': 'Your mistakes',
  'puzzles.mistakes-note':
    'The mistakes and blunders of your own games become puzzles too, and come back until you have solved them on two different days.',
  'puzzles.of-game': '{label}: {title}',

  'puzzle.title': 'Puzzle',
  'puzzle.own-title': 'From your game',
  'puzzle.subtitle': 'Puzzle · Rating {rating, number}',
  'puzzle.own-subtitle': 'Puzzle · From your game No.\u00a0{deal}',
  'puzzle.own-prompt': 'You went wrong here in one of your games. Find the best move.',
  'puzzle.difficulty': 'Difficulty: about {difficulty, number} (an estimate)',
  'puzzle.first-try': 'Only your first try counts.',
  'puzzle.unrated': 'You have tried this one before, so it is not rated.',
  'puzzle.rated':
    '{solved, select, true {Solved.} other {Not solved.}} Your rating goes from {before, number} to <b>{after, number}</b>.',
  'puzzle.own-missed': 'Not solved. It will come back tomorrow.',
  'puzzle.own-solved': 'Solved. It will come back once more, on another day.',
  'puzzle.own-learnt': 'Solved on two different days, so it will not come back.',
  'puzzle.sequel': 'Then: {move}.',
  'puzzle.next': 'Next',

  'glance.cost':
    'You have not begun the daily deal of {game}, so it is not counted, and a winning streak stands.{isFirst, select, true { But your first try at it is spent, which ends a daily streak.} other {}}',
  'glance.demo': 'You can stop the demo and play on, but that is not counted.',

  'daily.thinking': 'Expert is trying these cards…',
  'daily.verdict.beaten': 'You beat the mark{helped, select, true { with help} other {}}: {expert}',
  'daily.verdict.matched':
    'You matched the mark{helped, select, true { with help} other {}}: {expert}',
  'daily.verdict.unbeaten':
    'The mark stands{helped, select, true {, though you had help} other {}}: {expert}',
} as const;
