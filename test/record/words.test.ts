import { expect, test } from 'vitest';
import { describeNotice, describeTrouble } from '../../renderer/words/record.ts';
import { NOW } from './samples.ts';

test('a recovery names the backup that was used and the file that was kept', () => {
  const notice = { code: 'damaged-and-restored', keptAs: 'kept.db', backupTime: NOW };
  expect(describeNotice(notice)).toMatch(/backup of 18 March 2026.*12:00.*kept as kept\.db/);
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
