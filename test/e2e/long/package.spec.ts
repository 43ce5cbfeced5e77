import { execFile } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { root } from '../../../build/setup/run.mjs';
import { LANGUAGE_TAGS } from '../../../shared/words/languages.ts';
import { apt, reasonToLeaveAptAlone, tracesOfParlour } from '../support/apt.ts';
import { canGoOffline, canSandbox, spawnAsOfflineUser } from '../support/offline-user.ts';
import { noticesOn, sql } from '../support/record.ts';
import { debuggingPipe, RemoteApp } from '../support/remote-app.ts';
import { expectSandboxed } from '../support/sandbox.ts';

const run = promisify(execFile);
const isLinux = process.platform === 'linux';

const MAC_CONTENTS = `${process.arch === 'arm64' ? 'mac-arm64' : 'mac'}/Parlour.app/Contents`;
const LAYOUT = {
  linux: {
    program: 'unpacked/parlour',
    resources: 'unpacked/resources',
    locales: 'unpacked/locales',
  },
  darwin: {
    program: `${MAC_CONTENTS}/MacOS/Parlour`,
    resources: `${MAC_CONTENTS}/Resources`,
    locales: `${MAC_CONTENTS}/Frameworks/Electron Framework.framework/Resources`,
  },
  win32: {
    program: 'win-unpacked/Parlour.exe',
    resources: 'win-unpacked/resources',
    locales: 'win-unpacked/locales',
  },
}[process.platform];

let folder;
let report;

const inResources = (file) => path.join(folder, LAYOUT.resources, file);
const built = (target) => new RegExp(`^Built (.*\\.${target})$`, 'm').exec(report)[1];
const commentsIn = (desktopEntry) => fs.readFileSync(desktopEntry, 'utf8').match(/^Comment.*/gm);

/** Linux tries every target, with a mirror that has none of the tools. Others build a folder. */
async function buildPackage() {
  const mirror = http.createServer((_request, response) => response.writeHead(404).end());
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  const env = {
    ...process.env,
    ELECTRON_BUILDER_BINARIES_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    ELECTRON_BUILDER_CACHE: path.join(folder, 'tools'),
    // All that differs from a release, whose compression takes minutes.
    ELECTRON_BUILDER_COMPRESSION_LEVEL: '1',
    DPKG_DEB_COMPRESSOR_TYPE: 'none',
  };
  const script = [path.join(root, 'build/package.mjs'), `--out=${folder}`];
  const building = isLinux
    ? run(process.execPath, script, { env })
    : run(process.execPath, [...script, 'dir']);
  return (await building.finally(() => mirror.close())).stdout;
}

async function unpack(archive) {
  const unpacked = path.join(folder, 'unpacked');
  fs.mkdirSync(unpacked);
  await run('tar', ['-xzf', archive, '-C', unpacked, '--strip-components=1']);
  fs.chmodSync(folder, 0o755);
}

function appOfOrdinaryUser(program) {
  const app = new RemoteApp(() => {
    const command = [program, '--lang=en', '--remote-debugging-pipe'];
    if (!canSandbox) command.push('--no-sandbox');
    // On Linux the record goes to its usual place, in a home of the test's own.
    if (!isLinux) command.push(`--user-data-dir=${app.folder}`);
    return spawnAsOfflineUser(command, app.folder, Array(5).fill('pipe'));
  }, debuggingPipe);
  return app;
}

const recordOf = (app) => path.join(app.folder, isLinux ? '.config/Parlour' : '', 'parlour.db');

/** Malatro has no opponent, so there Expert is the one who gives the hints. */
async function followHints(app) {
  while ((await app.settled()).phase !== 'over') {
    const { legalMoves } = await app.table();
    if (legalMoves.length === 1) {
      await app.move(legalMoves[0]);
      continue;
    }
    await app.menu('Hint');
    await expect
      .poll(async () => (await app.table()).hint?.choices, { intervals: [50] })
      .toBeTruthy();
    const { hint } = await app.table();
    await app.move(hint.choices[0].move);
  }
  return app.table();
}

const GAMES = [
  {
    title: 'Mickey Mantle',
    id: 'mickey-mantle',
    options: { computers: 2 },
    shown: '3 seats, Expert',
  },
  {
    title: 'Mille Bornes',
    id: 'mille-bornes',
    options: { rules: 'jamb' },
    shown: 'Light rules (JaMB), Expert',
  },
  { title: 'Malatro', id: 'malatro', options: { mode: 'classic' }, shown: 'Classic' },
];

const whyNoDeb = reasonToLeaveAptAlone() ?? (canSandbox ? null : 'this system allows no sandbox');

/** Each game is played once: where the deb can be installed, it takes the first. */
const [DEB_GAME] = GAMES;
const UNPACKED_GAMES = whyNoDeb ? GAMES : GAMES.slice(1);

test.describe.configure({ timeout: 900_000 });

test.beforeAll(async () => {
  test.setTimeout(900_000);
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-package-'));
  report = await buildPackage();
  if (isLinux) await unpack(built('tar.gz'));
});

test.afterAll(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

test('targets whose tools cannot be downloaded are left out by name', () => {
  test.skip(!isLinux, 'only Linux has several targets');
  expect(report).toMatch(/^Left out AppImage: its tools could not be downloaded/m);
});

test('the payload is under 12 MB, with one build of SQLite', () => {
  // On macOS the packager moves Chromium's licences, which are Electron's, in among the resources.
  const files = fs
    .readdirSync(inResources('.'), { recursive: true })
    .filter((file) => file !== 'LICENSES.chromium.html');
  const bytes = files.reduce((sum, file) => sum + fs.statSync(inResources(file)).size, 0);
  console.log(`Beyond Electron, the package holds ${(bytes / 1e6).toFixed(1)} MB.`);
  expect(bytes).toBeLessThan(12e6);
  const binaries = files.filter((file) => file.endsWith('.node'));
  expect(binaries.map((file) => path.basename(file, '.node'))).toEqual([
    `${process.platform}-${process.arch}`,
  ]);
});

test("Chromium keeps the app's languages, and no others", () => {
  const files = fs.readdirSync(path.join(folder, LAYOUT.locales));
  const locales = files.filter((file) =>
    file.endsWith(process.platform === 'darwin' ? '.lproj' : '.pak'),
  );
  expect(new Set(locales.map((file) => file.split(/[-_.]/)[0]))).toEqual(new Set(LANGUAGE_TAGS));
});

test('the licences cover the code, the fonts and the art, and no build tool', () => {
  const licences = fs.readFileSync(inResources('THIRD-PARTY-LICENCES.txt'), 'utf8');
  const named = licences.match(/^\S+(?= \d+\.\d+\.\d+ \()/gm);
  const bundled = ['svelte', 'valibot', 'better-sqlite3', '@fontsource-variable/fraunces'];
  const art = ['@letele/playing-cards', '@iconify-json/game-icons'];
  expect(named).toEqual(expect.arrayContaining([...bundled, ...art]));
  expect(named).not.toContain('eslint');
  expect(licences).toContain('SIL OPEN FONT LICENSE');
  expect(fs.readFileSync(inResources('LICENSE.txt'), 'utf8')).toContain('Parlour contributors');
});

test('the fuses are set', async () => {
  const reader = path.join(root, 'node_modules/@electron/fuses/dist/bin.js');
  const program = path.join(folder, LAYOUT.program);
  const env = { ...process.env, FORCE_COLOR: '0' };
  const { stdout } = await run(process.execPath, [reader, 'read', '--app', program], { env });
  expect(stdout.split('\n').map((line) => line.trim())).toEqual(
    expect.arrayContaining([
      'RunAsNode is Disabled',
      'EnableNodeOptionsEnvironmentVariable is Disabled',
      'EnableNodeCliInspectArguments is Disabled',
      'GrantFileProtocolExtraPrivileges is Disabled',
      'EnableEmbeddedAsarIntegrityValidation is Enabled',
      'OnlyLoadAppFromAsar is Enabled',
    ]),
  );
});

test('an ordinary user with no network plays, and finds each game in Statistics', async () => {
  if (!canGoOffline) console.log('This system cannot take the network away, so it stays.');
  if (!canSandbox) console.log('This system allows no sandbox, so the app runs without.');

  const app = appOfOrdinaryUser(path.join(folder, LAYOUT.program));
  try {
    await app.launch();
    await app.settings({ speed: 'instant', pace: 'automatic', muted: true });
    const outcomes = new Map();
    for (const { id, options } of UNPACKED_GAMES) {
      await app.deal(id, options, { level: 'expert' });
      const { won } = await (id === 'malatro' ? followHints(app) : app.playToEnd());
      outcomes.set(id, won ? 'Win' : 'Loss');
    }

    await app.restart();
    const statistics = await app.openStatistics();
    const history = statistics.getByRole('region', { name: 'History' }).locator('tbody tr');
    for (const { title, id, shown } of UNPACKED_GAMES) {
      await statistics.getByRole('radio', { name: title }).check();
      await expect(history.filter({ hasText: outcomes.get(id) })).toContainText([shown]);
    }
    await app.quit();
    if (isLinux) expect(fs.statSync(recordOf(app)).uid).not.toBe(0);

    // Only the sweep reads every row, and its thread has to load SQLite from the package.
    sql(recordOf(app), `UPDATE results SET checksum = 0 WHERE game = 'malatro'`);
    await app.launch();
    await expect(noticesOn(app.page).getByRole('paragraph')).toHaveText([/no move lost: Malatro/]);
    await app.quit();
    expect(app.errors).toEqual([]);
  } finally {
    await app.dispose();
  }
});

test('the deb installs, plays in the sandbox, and leaves only the record when purged', async () => {
  test.skip(whyNoDeb !== null, whyNoDeb);

  const tracesBefore = tracesOfParlour();
  const app = appOfOrdinaryUser('/usr/bin/parlour');
  try {
    try {
      apt('install', '--no-remove', built('deb'));
      const { stdout: control } = await run('dpkg-query', ['--status', 'parlour']);
      expect(control).toMatch(/^Maintainer: .+ <.+@parlour\.invalid>$/m);
      expect(control).toMatch(/^Depends: libc6 \(>= 2\.34\), /m);
      expect(tracesOfParlour()).toEqual(
        expect.arrayContaining(['/opt/Parlour', '/usr/bin/parlour']),
      );
      expect(fs.readFileSync('/usr/share/doc/parlour/copyright', 'utf8')).toContain('MIT License');
      const comments = commentsIn('/usr/share/applications/parlour.desktop');
      expect(comments.sort()).toEqual(commentsIn(inResources('parlour.desktop')).sort());

      await app.launch();
      await expectSandboxed(app);
      await app.settings({ speed: 'instant', pace: 'automatic', muted: true });
      await app.deal(DEB_GAME.id, DEB_GAME.options, { level: 'expert' });
      await app.playToEnd();
      await app.quit();
      expect(app.errors).toEqual([]);
    } finally {
      apt('purge', 'parlour');
    }
    expect(tracesOfParlour()).toEqual(tracesBefore);
    expect(fs.statSync(recordOf(app)).uid).not.toBe(0);
  } finally {
    await app.dispose();
  }
});
