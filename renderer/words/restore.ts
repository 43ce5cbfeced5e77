import type { Comparison, Holding } from '../../shared/restore.ts';
import { listed, locale, t } from '../../shared/words/index.ts';
import { paragraph } from './common.ts';

export function holdingText({ ended, inProgress, lastEnded }: Holding) {
  const day = new Date(lastEnded ?? 0).toLocaleDateString(locale(), { dateStyle: 'medium' });
  return {
    games: t('restore.holding', { count: ended, inProgress }),
    last: lastEnded === null ? '' : t('restore.last', { day }),
  };
}

export function mergeText({ added, updated, attempts, inProgress }: Comparison['merge']): string {
  const fates = inProgress.map(({ game, fate }) =>
    t(`restore.fate.${fate}`, { game: t(`${game}.title`) }),
  );
  const puzzles = attempts > 0 ? [t('restore.adds-attempts', { count: attempts })] : [];
  return paragraph(t('restore.merging', { added, updated }), ...puzzles, ...fates);
}

export function replaceText({ removed, attempts, inProgress }: Comparison['replace']): string {
  const lost = [
    ...(removed > 0 ? [t('restore.loses-ended', { count: removed })] : []),
    ...(attempts > 0 ? [t('restore.loses-attempts', { count: attempts })] : []),
    ...inProgress.map((game) => t('restore.loses-game', { game: t(`${game}.title`) })),
  ];
  return t('restore.replacing', { count: lost.length, losses: listed(lost) });
}
