import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { manifestOf, root } from '../../../build/setup/run.mjs';
import { debuggingAddress, RemoteApp } from '../support/remote-app.ts';

const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'release', 'test-results'];

/** The npm that runs the tests. Named in full, it needs no shell on Windows. */
const NPM = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm'];

// Few players have a compiler, so an install that calls node-gyp must fail here too. If one does,
// npm has probably dropped "gypfile": false from better-sqlite3 in package-lock.json.
const env = { ...process.env, NODE_GYP_FORCE_PYTHON: 'no-such-python' };

let folder;

test.describe.configure({ timeout: 900_000 });
test.beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour install '));
});
test.afterEach(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

function run([program, ...args], cwd) {
  return spawnSync(program, args, { cwd, env, encoding: 'utf8' });
}

function succeed(command, cwd) {
  const { status, stdout, stderr } = run(command, cwd);
  expect(status, stderr).toBe(0);
  return stdout.trim();
}

/** A repository of the source as it stands, committed or not. */
function commitSource() {
  const repository = path.join(folder, 'repository');
  const filter = (file) => !NOT_SOURCE.includes(path.relative(root, file));
  fs.cpSync(root, repository, { recursive: true, filter });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@parlour.invalid'];
  succeed(['git', 'init'], repository);
  succeed(['git', 'add', '.'], repository);
  succeed(['git', ...author, 'commit', '--no-gpg-sign', '-m', 'Source'], repository);
  return repository;
}

/** Returns the folder that Parlour was installed in. */
function install(source) {
  const project = path.join(folder, 'project');
  fs.mkdirSync(project);
  fs.writeFileSync(path.join(project, 'package.json'), '{}');
  succeed([...NPM, 'install', '--prefer-offline', '--no-audit', source], project);
  return project;
}

const parlour = (...args) => [...NPM, 'exec', '--no', '--', 'parlour', ...args];

/** A game against the computer needs the pages, the worker and SQLite. */
async function expectToPlay(project, options, recordFolder) {
  const [program, ...args] = parlour(...options, '--lang=en', '--remote-debugging-port=0');
  const app = new RemoteApp(() => spawn(program, args, { cwd: project }), debuggingAddress);
  try {
    await app.launch();
    await app.settings({ speed: 'instant', pace: 'automatic', muted: true });
    await app.deal('mickey-mantle', { computers: 2 });
    await app.playToEnd();
    await app.quit();
    expect(app.errors).toEqual([]);
    expect(fs.readdirSync(recordFolder)).toContain('parlour.db');
  } finally {
    await app.dispose();
  }
}

function expectHelpAndVersion(project) {
  expect(succeed(parlour('--version'), project)).toBe(manifestOf(root).version);
  expect(succeed(parlour('--help'), project)).toMatch(/^Usage: parlour.*--user-data-dir DIR/s);
}

test('a git URL installs a working command', async () => {
  const project = install(`git+${pathToFileURL(commitSource())}`);
  expectHelpAndVersion(project);
  await expectToPlay(project, ['--user-data-dir', 'my cards'], path.join(project, 'my cards'));
});

test('a tarball installs a working command, which refuses what it cannot do', async () => {
  const tarball = succeed([...NPM, 'pack', '--pack-destination', folder], root)
    .split('\n')
    .at(-1);
  const project = install(path.join(folder, tarball));
  expectHelpAndVersion(project);

  const refusals = [
    ['--shuffle', 'Parlour has no option "--shuffle"'],
    ['--user-data-dir', '--user-data-dir needs a folder'],
    ['--user-data-dir=package.json', 'package.json: it is a file'],
  ];
  for (const [option, message] of refusals) {
    const answer = run(parlour(option), project);
    expect(answer).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  }

  const recordFolder = path.join(folder, 'far', 'away');
  await expectToPlay(project, [`--user-data-dir=${recordFolder}`], recordFolder);
});
