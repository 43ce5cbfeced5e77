import type { Errand, Notice } from '../../shared/notices.ts';
import { describeNotice, describeProblem } from './record.ts';

const DONE: Record<Errand, (file: string) => string> = {
  'back-up': (file) => `Your record is backed up in ${file}.`,
  restore: (file) => `Restored from ${file}. The record it replaced is kept with the backups.`,
  merge: (file) => `Merged with ${file}. The record as it was is kept with the backups.`,
  export: (file) => `The history is saved in ${file}.`,
  clear: () => 'The record is cleared. A copy of it is kept with the backups.',
};

const FAILED: Record<Errand, string> = {
  'back-up': 'No backup was made.',
  restore: 'Nothing was restored, and your record is as it was.',
  merge: 'Nothing was merged, and your record is as it was.',
  export: 'Nothing was exported.',
  clear: 'Nothing was cleared.',
};

export function noticeText(notice: Notice): string {
  switch (notice.kind) {
    case 'record':
      return describeNotice(notice.notice);
    case 'done':
      return DONE[notice.errand](notice.file);
    case 'failed':
      return `${describeProblem(notice.problem)} ${FAILED[notice.errand]}`;
    case 'backups-folder':
      return `The automatic backups are in ${notice.folder}.`;
    case 'error': {
      const details = notice.log ? ` The details are in ${notice.log}.` : '';
      return `Something went wrong (${notice.message}), but you can play on.${details}`;
    }
  }
}
