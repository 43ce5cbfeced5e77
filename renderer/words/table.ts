import type { Level } from '../../shared/contract.ts';
import type { Mark } from '../../shared/record.ts';
import { LONGEST_TYPED_MOVE, type TableRefusalCode } from '../../shared/table.ts';

export const TABLE_REFUSALS: Record<TableRefusalCode, string> = {
  'no-game': 'No game is being played. Start one with New Game.',
  'in-review': 'This is a review. Choose “Try from here” to play on from this position.',
  'game-over': 'The game is over. Choose Play again for another.',
  'game-stands': 'A finished game stands. Review lets you try it again from any position.',
  'not-your-turn': 'It is not your turn.',
  watching: 'You are watching this game: the computers play every hand.',
  'demo-running': 'The demo is playing for you. Stop it to take over.',
  thinking: 'One moment: the computer is still thinking.',
  'moved-on': 'The table had already moved on, so that was ignored.',
  'too-long': `That is too long to be a move: the limit is ${LONGEST_TYPED_MOVE} characters.`,
  'only-punctuation': 'That is not a move. Leave the box empty to continue.',
  'nothing-to-undo': 'There is nothing to undo.',
  'nothing-to-redo': 'There is nothing to redo.',
  'nothing-to-decide': 'There is nothing to decide yet. Press Enter to go on.',
  'only-one-move': 'There is only one move, so you need no hint.',
  'no-random-card': 'There is no card to play here. Press Enter when you are ready to go on.',
  'invalid-options': 'That game cannot be dealt with those options.',
  'unreadable-game': 'That game could not be read from the record.',
  'older-rules': 'That game was played under earlier rules, so it cannot be reviewed.',
  'not-finished': 'Only a finished game on the record can be reviewed.',
};

export const LEVEL_NAMES: Record<Level, string> = {
  easy: 'Easy',
  normal: 'Normal',
  expert: 'Expert',
};

export const MARK_NAMES: Record<Mark, string> = {
  cheats: 'Cheats',
  undo: 'Undo used',
  hints: 'Hints used',
  seen: 'Deal seen before',
  conceded: 'Conceded',
  demo: 'Demo: not counted',
};
