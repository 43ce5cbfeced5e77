import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const LINTER = path.resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');

const IMPORTS = {
  'electron/shell/menu.ts': ['../play/table.ts'],
  'electron/play/table.ts': [],
  'electron/record/games.ts': ['../play/table.ts'],
  'electron/learn/a.ts': ['./b.ts'],
  'electron/learn/b.ts': ['./a.ts'],
  'electron/progress/tiles.ts': ['../games/malatro/state.ts'],
  'electron/games/malatro/state.ts': ['node:fs'],
  'electron/games/mille-bornes/state.ts': ['../malatro/state.ts'],
  'renderer/app/actions.ts': ['../../electron/play/table.ts'],
};

test('the linter names each wrong import, of types too, and no right one', () => {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-layers-'));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  for (const [file, imports] of Object.entries(IMPORTS)) {
    const lines = imports.map((from) => `import type { Thing } from '${from}';`);
    fs.mkdirSync(path.join(cwd, path.dirname(file)), { recursive: true });
    fs.writeFileSync(path.join(cwd, file), lines.join('\n'));
  }

  const config = `--config=${path.resolve('build/layers.mjs')}`;
  const args = [LINTER, config, '--output-type=json', 'electron', 'renderer'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

  const found = JSON.parse(stdout).summary.violations.map(({ rule, from }) => [rule.name, from]);
  expect(Object.fromEntries(found)).toEqual({
    'imports-go-one-way': 'electron/record/games.ts',
    'no-circle': 'electron/learn/a.ts',
    'common-code-names-no-game': 'electron/progress/tiles.ts',
    'needs-no-node': 'electron/games/malatro/state.ts',
    'a-game-names-no-other': 'electron/games/mille-bornes/state.ts',
    'processes-meet-only-in-shared': 'renderer/app/actions.ts',
  });
  expect(found).toHaveLength(6);
});
