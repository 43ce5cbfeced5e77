/** News of the record, and Restore. */
export const record = {
  'file.record': 'Parlour record',
  'file.csv': 'Spreadsheet text',
  'file.any': 'All files',
  'file.restore': 'Restore a record',

  'notice.title': 'Notices',
  'notice.dismiss': 'Dismiss',
  'notice.backups-folder': 'The automatic backups are in {folder}.',
  'notice.error': 'Something went wrong ({message}), but you can play on.',
  'notice.error-logged':
    'Something went wrong ({message}), but you can play on. The details are in {log}.',
  'notice.lost-log':
    'The saved moves of this game do not lead to its saved position. It goes on from that position, without its earlier log or Undo.',

  'notice.done.back-up': 'Your record is backed up in {file}.',
  'notice.done.restore': 'Restored from {file}. The record it replaced is kept with the backups.',
  'notice.done.merge': 'Merged with {file}. The record as it was is kept with the backups.',
  'notice.done.export': 'The history is saved in {file}.',
  'notice.done.clear': 'The record is cleared. A copy of it is kept with the backups.',

  'notice.failed.back-up': 'No backup was made.',
  'notice.failed.restore': 'Nothing was restored, and your record is as it was.',
  'notice.failed.merge': 'Nothing was merged, and your record is as it was.',
  'notice.failed.export': 'Nothing was exported.',
  'notice.failed.clear': 'Nothing was cleared.',

  'record.rebuilt':
    'Your record was damaged, and has been rebuilt from what could be read and the backup of {time}.',
  'record.rebuilt-alone':
    'Your record was damaged, and has been rebuilt from what could be read; there was no good backup.',
  'record.has': 'It has {count, plural, one {# game} other {# games}}.',
  'record.may-lack': 'Games played since the last backup may be missing.',
  'record.kept-as': 'The damaged file is kept as {file}.',
  'record.missing': 'Your record was missing, so the backup of {time} has taken its place.',
  'record.missing-alone':
    'Your record was missing and there was no good backup, so a new one has been started.',
  'record.behind': 'Your record had gone back to an earlier state.',
  'record.none-harmed': 'No game was harmed.',
  'record.lacks-latest': 'The last moves or settings before Parlour stopped are lost.',
  'record.game': '{game} {number}',
  'record.some-game': 'a game that cannot be named',
  'record.more-games': '{count, number} more, listed in errors.log',
  'record.lost': 'Lost for good: {games}.',
  'record.fate.result-only': 'Only the result is left of {games}.',
  'record.fate.position-only': 'The last position is left, without Undo or Review, of {games}.',
  'record.fate.earlier': 'Back where the backup left off: {games}.',
  'record.fate.restored': 'Brought back whole: {games}.',
  'record.fate.mended': 'Mended, with no move lost: {games}.',
  'record.keepsakes': 'Also damaged: {parts}. What no backup had of that is lost.',
  'record.keepsake.attempts': 'puzzle attempts',
  'record.keepsake.guests': 'guests’ names',
  'record.keepsake.credits': 'the high score',
  'record.keepsake.settings': 'settings',
  'record.unchecked': 'Your record could not be checked for damage. {problem}',
  'record.unknown': 'Unknown',
  'record.unknown-note': 'Your record cannot be read just now.',
  'record.backup-failed':
    'The automatic backup failed. {problem} Until that is mended, use Back Up to keep a copy somewhere else.',
  'record.unreadable-game':
    'A saved game could not be read, and has been set aside: {game}. Your other games and your statistics are safe.',
  'record.unsavable':
    'The last change could not be saved ({detail}). The rest of your record is safe.',

  'trouble.disk-full': 'Not saving: the disk is full.',
  'trouble.read-only': 'Not saving: the record or its folder is read-only.',
  'trouble.locked': 'Not saving: another program is using the record.',
  'trouble.other': 'Not saving: the record cannot be written ({detail}).',
  'trouble.play-on':
    'You can play on. Parlour will save as soon as it can, and asks before a quit that would lose a game.',
  'trouble.newer-release':
    'Not saving: your record comes from a newer release of Parlour and has been left untouched. What you play now waits beside it. Update Parlour to use the record again.',

  'unsaved.title': 'Quit, and lose what is not saved?',
  'unsaved.text':
    'Parlour cannot write to its folder, so your latest play is not in your record. You can back it up to another drive, and merge that file later with Restore.',
  'unsaved.stay': 'Keep playing',
  'unsaved.quit': 'Quit anyway',

  'problem.disk-full': 'The disk is full.',
  'problem.read-only':
    'The file or its folder is read-only, or Parlour has no permission to use it.',
  'problem.locked': 'Another program is using the file.',
  'problem.newer-release':
    'Your record comes from a newer release of Parlour, so this one leaves it untouched.',
  'problem.not-found': 'That file or folder does not exist.',
  'problem.not-a-file': 'That is a folder or a device, not a file.',
  'problem.live-record': 'That file is the record Parlour is using now. Choose another.',
  'problem.not-a-record': 'That file is not a Parlour record.',
  'problem.cut-off':
    'That file is cut off: its end is missing. It may not have been copied in full.',
  'problem.damaged': 'That record is damaged.',
  'problem.newer-file':
    'That file comes from a newer release of Parlour. Update Parlour to restore it.',
  'problem.too-large':
    'That file is too large: it is {size, number} MB, and the limit is {limit, number} MB.',
  'problem.other': 'The file could not be read or written ({detail}).',

  'restore.title': 'Restore from this file?',
  'restore.damaged': 'The file is damaged. Only what can be read of it is counted below.',
  'restore.lost': 'Cannot be read: {games}.',
  'restore.more-games': '{count, number} more',
  'restore.may-lack': 'It may have held other games, which cannot be named.',
  'restore.keepsakes': 'Not all of this can be read: {parts}.',
  'restore.in-file': 'In the file',
  'restore.in-record': 'In your record',
  'restore.holding':
    '{count, plural, one {# game} other {# games}}{inProgress, plural, =0 {} other {, and # in progress}}',
  'restore.last': 'The last ended on {day}',
  'restore.merging':
    'Merging {added, plural, =0 {finds no new game} one {adds # game to yours} other {adds # games to yours}}{updated, plural, =0 {} one {, brings # game up to date} other {, brings # games up to date}} and keeps your settings.',
  'restore.adds-attempts':
    'It adds {count, plural, one {# attempt at a puzzle} other {# attempts at puzzles}}.',
  'restore.fate.moves-on': 'Your game of {game} goes on from where the file has it.',
  'restore.fate.ends': 'Your game of {game} has ended in the file, and that ending stands.',
  'restore.fate.gives-way':
    'The file’s unfinished game of {game} gives way to your own, later version of it.',
  'restore.fate.has-company':
    'Every unfinished game of {game} is kept: the one begun last comes first, and the next when that ends.',
  'restore.replacing':
    'Replacing takes the file’s games and settings in place of yours. You lose {count, plural, =0 {no game} other {{losses}}}.',
  'restore.loses-ended': '{count, number} of your ended games',
  'restore.loses-attempts': '{count, number} of your attempts at puzzles',
  'restore.loses-game': 'your game of {game} as it stands',
  'restore.backed-up': 'Either way, your record as it is now is backed up first.',
  'restore.replace': 'Replace',
  'restore.merge': 'Merge',
} as const;
