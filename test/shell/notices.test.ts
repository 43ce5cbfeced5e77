import { expect, test } from 'vitest';
import { AppStateStore } from '../../electron/shell/app-state-store.ts';

const success = (file) => ({ kind: 'done', errand: 'back-up', file });
const warning = (message) => ({ kind: 'error', message, log: null });

function after(...posted) {
  const store = new AppStateStore(() => null);
  posted.forEach((notice) => store.post(notice));
  return store.state.notices.map(({ notice }) => notice.file ?? notice.message);
}

test('successes do not stack, and push no warning out', () => {
  expect(after(...['a', 'b', 'c'].map(warning), success('x'), success('y'))).toEqual([
    'a',
    'b',
    'c',
    'y',
  ]);
});

test('the latest three warnings stay, each once', () => {
  expect(after(...['a', 'b', 'c', 'b', 'd'].map(warning))).toEqual(['c', 'b', 'd']);
});
