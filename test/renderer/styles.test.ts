import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const root = path.join(import.meta.dirname, '..', '..', 'renderer');
const files = fs.globSync('**/*.{css,svelte}', { cwd: root }).map((name) => ({
  owner: name.split(path.sep, name.startsWith('games') ? 2 : 1).join('/'),
  text: fs.readFileSync(path.join(root, name), 'utf8'),
}));

// Svelte does not scope `@property`, and a room's styles stay loaded after it is left.
test('a registered property is known only to the part that registers it', () => {
  const names = files.flatMap(({ text }) => text.match(/(?<=@property )--[\w-]+/g) ?? []);
  expect(names).toContain('--unit');
  for (const name of names) {
    const users = files.filter(({ text }) => text.match(/--[\w-]+/g)?.includes(name));
    expect([...new Set(users.map(({ owner }) => owner))], name).toHaveLength(1);
  }
});
