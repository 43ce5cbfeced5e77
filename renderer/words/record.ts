import type { Losses, Problem, RecordNotice, Trouble } from '../../shared/record.ts';
import { locale, t } from '../../shared/words/index.ts';
import { paragraph } from './common.ts';

const when = (time: number) =>
  new Date(time).toLocaleString(locale(), { dateStyle: 'long', timeStyle: 'short' });

const megabytes = (bytes: number) => Math.ceil(bytes / 1e6);

export function describeLosses({ lacks, resultsOnly }: Losses): string {
  return paragraph(
    lacks === null ? t('record.may-lack') : t('record.lacks', { count: lacks }),
    resultsOnly > 0 && t('record.results-only', { count: resultsOnly }),
  );
}

export function describeNotice(notice: RecordNotice): string {
  switch (notice.code) {
    case 'damaged':
      return paragraph(
        notice.backupTime === null
          ? t('record.rebuilt-alone')
          : t('record.rebuilt', { time: when(notice.backupTime) }),
        t('record.has', { count: notice.has }),
        describeLosses(notice),
        t('record.kept-as', { file: notice.keptAs }),
      );
    case 'missing':
      return notice.backupTime === null
        ? t('record.missing-alone')
        : t('record.missing', { time: when(notice.backupTime), count: notice.has });
    case 'caught-up':
      return t('record.caught-up', { time: when(notice.backupTime), count: notice.games });
    case 'backup-failed':
      return t('record.backup-failed', { problem: describeProblem(notice.problem) });
    case 'unreadable-game':
      return t('record.unreadable-game', { game: t(`${notice.game}.title`) });
    case 'unsavable':
      return t('record.unsavable', notice);
  }
}

export function describeTrouble(trouble: Trouble): string {
  if (trouble.code === 'newer-release') return t('trouble.newer-release');
  const cause =
    trouble.code === 'other' ? t('trouble.other', trouble) : t(`trouble.${trouble.code}`);
  return paragraph(cause, t('trouble.play-on'));
}

/** The cause alone. The caller says what it stopped, such as "Nothing was restored." */
export function describeProblem(problem: Problem): string {
  switch (problem.code) {
    case 'too-large':
      return t('problem.too-large', {
        size: megabytes(problem.bytes),
        limit: megabytes(problem.limit),
      });
    case 'other':
      return t('problem.other', problem);
    default:
      return t(`problem.${problem.code}`);
  }
}
