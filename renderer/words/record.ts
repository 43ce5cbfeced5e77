import { catalogue } from '../../shared/games/index.ts';
import type { Problem, RecordNotice, Trouble } from '../../shared/record.ts';

function backupOf(time: number): string {
  const when = new Date(time).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' });
  return `the backup of ${when}`;
}

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 1e6).toLocaleString('en-GB')} MB`;
}

export function describeNotice(notice: RecordNotice): string {
  switch (notice.code) {
    case 'damaged-and-restored':
      return (
        `Your record was damaged, so ${backupOf(notice.backupTime)} has taken its place. ` +
        `The damaged file is kept as ${notice.keptAs}.`
      );
    case 'damaged-and-empty':
      return (
        'Your record was damaged and there was no good backup, so a new one has been started. ' +
        `The damaged file is kept as ${notice.keptAs}.`
      );
    case 'missing-and-restored':
      return `Your record was missing, so ${backupOf(notice.backupTime)} has taken its place.`;
    case 'missing-and-empty':
      return 'Your record was missing and there was no good backup, so a new one has been started.';
    case 'unreadable-game':
      return (
        `A saved game of ${catalogue[notice.game].title} could not be read and has been set ` +
        'aside. Your other games and your statistics are safe.'
      );
    case 'unsavable':
      return `The last change could not be saved (${notice.detail}). The rest of your record is safe.`;
  }
}

export function describeTrouble(trouble: Trouble): string {
  const playOn =
    'You can play on, and Parlour will save as soon as it can. ' +
    'Quitting before then loses the unsaved moves.';
  switch (trouble.code) {
    case 'disk-full':
      return `Not saving: the disk is full. ${playOn}`;
    case 'read-only':
      return `Not saving: the record or its folder is read-only. ${playOn}`;
    case 'locked':
      return `Not saving: another program is using the record. ${playOn}`;
    case 'newer-release':
      return (
        'Not saving: your record comes from a newer release of Parlour and has been left ' +
        'untouched. You can play on, but quitting loses these games. ' +
        'Update Parlour to use the record again.'
      );
    case 'other':
      return `Not saving: the record cannot be written (${trouble.detail}). ${playOn}`;
  }
}

/** The cause alone. The caller says what it stopped, such as "Nothing was restored." */
export function describeProblem(problem: Problem): string {
  switch (problem.code) {
    case 'disk-full':
      return 'The disk is full.';
    case 'read-only':
      return 'The file or its folder is read-only, or Parlour has no permission to use it.';
    case 'locked':
      return 'Another program is using the file.';
    case 'newer-release':
      return 'Your record comes from a newer release of Parlour, so this one leaves it untouched.';
    case 'not-found':
      return 'That file or folder does not exist.';
    case 'not-a-file':
      return 'That is a folder or a device, not a file.';
    case 'live-record':
      return 'That file is the record Parlour is using now. Choose another.';
    case 'not-a-record':
      return 'That file is not a Parlour record.';
    case 'cut-off':
      return 'That file is cut off: its end is missing. It may not have been copied in full.';
    case 'damaged':
      return 'That record is damaged.';
    case 'newer-file':
      return 'That file comes from a newer release of Parlour. Update Parlour to restore it.';
    case 'too-large':
      return (
        `That file is too large: it is ${megabytes(problem.bytes)}, ` +
        `and the limit is ${megabytes(problem.limit)}.`
      );
    case 'other':
      return `The file could not be read or written (${problem.detail}).`;
  }
}
