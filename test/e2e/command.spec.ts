// The `parlour` command, on Electrons that only print their name and their switches.
import { exec, execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { installed, manifestOf, root } from '../../build/setup/run.mjs';
import { serveAsElectron } from './support/electron-mirror.ts';

const COPIED = [
  'package.json',
  'build/parlour.mjs',
  'build/setup',
  'build/blocked-downloads',
  'node_modules/electron',
];
const DOWNLOADED = ['dist', 'path.txt'].map((name) => installed(`electron/${name}`));
const LINKED = ['node_modules/@electron', 'node_modules/@electron-internal'];

let folder;
let env;

function writeElectron(place, name) {
  const dist = path.join(folder, place);
  fs.mkdirSync(dist, { recursive: true });
  fs.writeFileSync(path.join(dist, 'electron'), `#!/bin/sh\necho ${name} "$@"\n`, { mode: 0o755 });
  return dist;
}

function parlour(...args) {
  const command = path.join(folder, 'build/parlour.mjs');
  return promisify(execFile)(process.execPath, [command, ...args], { env });
}

test.skip(process.platform !== 'linux', 'only Linux can borrow an Electron');

test.beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour command '));
  const filter = (file) => !DOWNLOADED.includes(file);
  for (const entry of COPIED) {
    fs.cpSync(path.join(root, entry), path.join(folder, entry), { recursive: true, filter });
  }
  for (const entry of LINKED) fs.symlinkSync(path.join(root, entry), path.join(folder, entry));
  writeElectron('cache/parlour/electron-41', 'borrowed');
  const { PATH, DISPLAY } = process.env;
  env = { PATH, DISPLAY, HOME: folder, XDG_CACHE_HOME: path.join(folder, 'cache') };
});

test.afterEach(() => fs.rmSync(folder, { recursive: true, force: true }));

test('the borrowed Electron is named each time, until its advice is followed', async () => {
  const first = await parlour();
  expect(first.stdout).toMatch(/^borrowed /);
  expect(first.stderr).toMatch(/^.*borrowed Electron 41.*\n.*\n$/);
  expect(await parlour()).toEqual(first);

  const advice = first.stderr.split('\n')[1];
  const mirror = await serveAsElectron(writeElectron('release', 'official'));
  await promisify(exec)(advice, { cwd: os.tmpdir(), env: { ...env, ...mirror.env } }).finally(
    mirror.close,
  );

  expect(await parlour()).toEqual({ stdout: expect.stringMatching(/^official /), stderr: '' });
});

test('a downloaded Electron needs nothing of the folder for blocked downloads', async () => {
  for (const gone of ['build/blocked-downloads', 'cache'])
    fs.rmSync(path.join(folder, gone), { recursive: true });
  const mirror = await serveAsElectron(writeElectron('release', 'official'));
  Object.assign(env, mirror.env);
  expect((await parlour().finally(mirror.close)).stdout).toMatch(/^official /m);
});

test('nothing is said of an Electron that the user chose', async () => {
  env.ELECTRON_OVERRIDE_DIST_PATH = writeElectron('chosen', 'chosen');
  expect(await parlour()).toEqual({ stdout: expect.stringMatching(/^chosen /), stderr: '' });
});

test('--version and --help print nothing else', async () => {
  const version = `${manifestOf(root).version}\n`;
  expect(await parlour('--version')).toEqual({ stdout: version, stderr: '' });
  const help = expect.stringMatching(/^Usage: parlour.*--lang TAG/s);
  expect(await parlour('--help')).toEqual({ stdout: help, stderr: '' });
});

test('--lang reaches the app, and needs a language', async () => {
  expect((await parlour('--lang=fr')).stdout).toMatch(/ --lang=fr\n$/);
  expect((await parlour('--lang', 'es-MX')).stdout).toMatch(/ --lang=es-MX\n$/);
  for (const args of [['--lang'], ['--lang='], ['--lang=French'], ['--lang', '--disable-gpu']]) {
    await expect(parlour(...args)).rejects.toThrow('--lang needs a language');
  }
});
