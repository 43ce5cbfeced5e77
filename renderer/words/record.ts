import { catalogue } from '../../shared/games/index.ts';
import type { Losses, Problem, RecordNotice, Trouble } from '../../shared/record.ts';
import { counted } from './common.ts';

function backupOf(time: number): string {
  const when = new Date(time).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' });
  return `the backup of ${when}`;
}

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 1e6).toLocaleString('en-GB')} MB`;
}

export function describeLosses({ lacks, resultsOnly }: Losses): string {
  const lacking =
    lacks === null
      ? 'Some games may be lacking: the file no longer says how many it had.'
      : `It lacks ${lacks > 0 ? counted(lacks, 'game') : 'no game'}.`;
  if (resultsOnly === 0) return lacking;
  return `${lacking} Of ${counted(resultsOnly, 'game')}, the result is left but not the moves.`;
}

export function describeNotice(notice: RecordNotice): string {
  switch (notice.code) {
    case 'damaged': {
      const { backupTime, has, keptAs } = notice;
      const backup =
        backupTime === null ? '; there was no good backup' : ` and ${backupOf(backupTime)}`;
      return (
        `Your record was damaged, and has been rebuilt from what could be read${backup}. ` +
        `It has ${counted(has, 'game')}. ${describeLosses(notice)} ` +
        `The damaged file is kept as ${keptAs}.`
      );
    }
    case 'missing':
      return notice.backupTime === null
        ? 'Your record was missing and there was no good backup, so a new one has been started.'
        : `Your record was missing, so ${backupOf(notice.backupTime)} has taken its place. ` +
            `It has ${counted(notice.has, 'game')}, and may lack any played since.`;
    case 'caught-up':
      return (
        `Your record had lost ${counted(notice.games, 'game')}, ` +
        `now brought back from ${backupOf(notice.backupTime)}.`
      );
    case 'backup-failed':
      return (
        `The automatic backup failed. ${describeProblem(notice.problem)} ` +
        'Until that is mended, use Back Up to keep a copy somewhere else.'
      );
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
