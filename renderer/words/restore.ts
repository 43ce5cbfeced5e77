import { catalogue } from '../../shared/games/index.ts';
import type { Losses } from '../../shared/record.ts';
import type { Comparison, Fate, Holding } from '../../shared/restore.ts';
import { counted, figure, listed } from './common.ts';
import { describeLosses } from './record.ts';

const FATES: Record<Fate, (title: string) => string> = {
  'moves-on': (title) => `Your game of ${title} goes on from where the file has it.`,
  ends: (title) => `Your game of ${title} has ended in the file, and that ending stands.`,
  'gives-way': (title) =>
    `The file’s unfinished game of ${title} gives way to your own, later version of it.`,
  'has-company': (title) =>
    `Every unfinished game of ${title} is kept: the one begun last comes first, ` +
    'and the next when that ends.',
};

export function holdingText({ ended, inProgress, lastEnded }: Holding) {
  const unfinished = inProgress > 0 ? `, and ${figure(inProgress)} in progress` : '';
  const day = new Date(lastEnded ?? 0).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  return {
    games: counted(ended, 'game') + unfinished,
    last: lastEnded === null ? '' : `The last ended on ${day}`,
  };
}

export function damageText(losses: Losses): string {
  return `The file is damaged, and this is what can be read of it. ${describeLosses(losses)}`;
}

export function mergeText({ added, updated, inProgress }: Comparison['merge']): string {
  const adds = added > 0 ? `adds ${counted(added, 'game')} to yours` : 'finds no new game';
  const updates = updated > 0 ? `, brings ${counted(updated, 'game')} up to date` : '';
  const fates = inProgress.map(({ game, fate }) => FATES[fate](catalogue[game].title));
  return [`Merging ${adds}${updates} and keeps your settings.`, ...fates].join(' ');
}

export function replaceText({ removed, inProgress }: Comparison['replace']): string {
  const lost = [
    ...(removed > 0 ? [`${figure(removed)} of your ended games`] : []),
    ...inProgress.map((game) => `your game of ${catalogue[game].title} as it stands`),
  ];
  const loss = lost.length > 0 ? `You lose ${listed(lost)}.` : 'You lose no game.';
  return `Replacing takes the file’s games and settings in place of yours. ${loss}`;
}
