import { expect, test } from 'vitest';
import { rate } from '../../renderer/record/statistics/words.ts';
import { describeNotice, describeTrouble } from '../../renderer/words/record.ts';
import { NOW } from './samples.ts';

test('a recovery names its backup, each game and its fate, and the file that was kept', () => {
  const games = [
    { game: 'malatro', deal: 7, fate: 'mended' },
    { game: 'mille-bornes', deal: 8, fate: 'lost' },
  ];
  const losses = { games, keepsakes: ['attempts'], mayLack: false };
  expect(
    describeNotice({ code: 'damaged', keptAs: 'kept.db', backupTime: NOW, has: 300, ...losses }),
  ).toMatch(
    /18 March 2026.*12:00.*300 games.*Lost for good: Mille Bornes \D*8.*Mended.*Malatro \D*7.*puzzle attempts.*kept\.db/,
  );
});

test.each([
  [0, '0%'],
  [0.0004, '<0.1%'],
  [0.004, '0.4%'],
  [0.005, '1%'],
  [0.994, '99%'],
  [0.996, '99.6%'],
  [0.9996, '>99.9%'],
  [1, '100%'],
  [null, '–'],
])('a share of %s is %s', (share, text) => {
  expect(rate(share)).toBe(text);
});

test('an unreadable game is named by its title', () => {
  const notice = { code: 'unreadable-game', game: 'mille-bornes', deal: 8, fate: 'lost' };
  expect(describeNotice(notice)).toMatch(/Mille Bornes \D*8/);
});

test.each([
  [{ code: 'disk-full' }, 'the disk is full'],
  [{ code: 'read-only' }, 'read-only'],
  [{ code: 'locked' }, 'another program'],
  [{ code: 'newer-release' }, 'newer release'],
  [{ code: 'other', detail: 'disk I/O error' }, 'disk I/O error'],
])('%o says that it is not saving, and why', (trouble, cause) => {
  expect(describeTrouble(trouble)).toMatch(new RegExp(`^Not saving: .*${cause}`));
});
