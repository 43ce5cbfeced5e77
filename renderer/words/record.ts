import { GAME_FATES, type HarmedGame, type Losses, type Problem } from '../../shared/record.ts';
import type { RecordNotice, Recovery, Trouble } from '../../shared/record.ts';
import { listed, locale, t } from '../../shared/words/index.ts';
import { paragraph } from './common.ts';

const when = (time: number) =>
  new Date(time).toLocaleString(locale(), { dateStyle: 'long', timeStyle: 'short' });

const megabytes = (bytes: number) => Math.ceil(bytes / 1e6);

/** What was damaged. A game that a file to restore from lacks may well be safe in the record. */
type Source = 'record' | 'restore';

/** This many games are named for each fate. */
const MOST_NAMED = 12;

function nameOf({ game, deal }: HarmedGame): string {
  if (!game) return t('record.some-game');
  const title = t(`${game}.title`);
  if (deal === null) return title;
  return t('record.game', { game: title, number: t('table.number', { deal }) });
}

function namesOf(games: readonly HarmedGame[], source: Source): string {
  const count = games.length - MOST_NAMED;
  const rest = count > 0 ? [t(`${source}.more-games`, { count })] : [];
  // A title is said once, before all its deals.
  const byTitle = Map.groupBy(games.slice(0, MOST_NAMED), ({ game }) => game);
  const names = [...byTitle.values()].flatMap((alike) =>
    alike.map((one, place) =>
      place > 0 && one.game && one.deal !== null
        ? t('table.number', { deal: one.deal })
        : nameOf(one),
    ),
  );
  return listed([...names, ...rest]);
}

/** The worst comes first. */
export function describeLosses({ games, keepsakes, mayLack }: Losses, source: Source): string {
  const fates = GAME_FATES.toReversed().map((fate) => {
    const alike = games.filter((game) => game.fate === fate);
    if (alike.length === 0) return false;
    const named = { games: namesOf(alike, source) };
    return fate === 'lost' ? t(`${source}.lost`, named) : t(`record.fate.${fate}`, named);
  });
  const parts = keepsakes.map((keepsake) => t(`record.keepsake.${keepsake}`));
  return paragraph(
    ...fates,
    mayLack && t(`${source}.may-lack`),
    parts.length > 0 && t(`${source}.keepsakes`, { parts: listed(parts) }),
  );
}

function describeCause({ code, backupTime }: Recovery): string {
  if (code === 'behind') return t('record.behind');
  const isMissing = code === 'missing';
  if (backupTime === null) return t(isMissing ? 'record.missing-alone' : 'record.rebuilt-alone');
  return t(isMissing ? 'record.missing' : 'record.rebuilt', { time: when(backupTime) });
}

function describeRecovery(recovery: Recovery): string {
  const { has, games, mayLack, lacksLatest, keptAs } = recovery;
  return paragraph(
    describeCause(recovery),
    t('record.has', { count: has }),
    games.length === 0 && !mayLack && !lacksLatest && t('record.none-harmed'),
    describeLosses(recovery, 'record'),
    lacksLatest && t('record.lacks-latest'),
    keptAs && t('record.kept-as', { file: keptAs }),
  );
}

export function describeNotice(notice: RecordNotice): string {
  switch (notice.code) {
    case 'damaged':
    case 'missing':
    case 'behind':
      return describeRecovery(notice);
    case 'unchecked':
    case 'backup-failed':
      return t(`record.${notice.code}`, { problem: describeProblem(notice.problem) });
    case 'unreadable-game':
      return t('record.unreadable-game', { game: nameOf(notice) });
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
