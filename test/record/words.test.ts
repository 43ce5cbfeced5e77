import { expect, test } from 'vitest';
import { rate } from '../../renderer/stats/words.ts';
import { describeNotice, describeTrouble } from '../../renderer/words/record.ts';
import { NOW } from './samples.ts';

test('a recovery names its backup, what it has and lacks, and the file that was kept', () => {
  const counts = { has: 300, lacks: 1, resultsOnly: 4 };
  expect(
    describeNotice({ code: 'damaged', keptAs: 'kept.db', backupTime: NOW, ...counts }),
  ).toMatch(
    /backup of 18 March 2026.*12:00.*has 300 games.*lacks 1 game\..*4 games.*kept as kept\.db/,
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
  expect(describeNotice({ code: 'unreadable-game', game: 'mille-bornes' })).toMatch('Mille Bornes');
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
