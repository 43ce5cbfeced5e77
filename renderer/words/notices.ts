import type { Notice } from '../../shared/notices.ts';
import { t } from '../../shared/words/index.ts';
import { paragraph } from './common.ts';
import { describeNotice, describeProblem } from './record.ts';

export function noticeText(notice: Notice): string {
  switch (notice.kind) {
    case 'record':
      return describeNotice(notice.notice);
    case 'done':
      return t(`notice.done.${notice.errand}`, notice);
    case 'failed':
      return paragraph(describeProblem(notice.problem), t(`notice.failed.${notice.errand}`));
    case 'backups-folder':
      return t('notice.backups-folder', notice);
    case 'copied':
      return t('notice.copied', notice);
    case 'lost-log':
      return t('notice.lost-log');
    case 'error': {
      const { message, log } = notice;
      return log ? t('notice.error-logged', { message, log }) : t('notice.error', { message });
    }
  }
}
