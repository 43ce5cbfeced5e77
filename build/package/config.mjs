// electron-builder fills in ${name}, ${arch} and the like.
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../setup/run.mjs';

const SQLITE = 'node_modules/better-sqlite3';
const DESKTOP_ENTRY = 'build/package/parlour.desktop';

/**
 * The packager leaves Electron's welcome page in any distribution that it did not download.
 * @param {import('electron-builder').AfterPackContext} context
 */
function removeDefaultApp({ packager, appOutDir }) {
  fs.rmSync(path.join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
}

/** Each language has a folder of words, named by its tag. */
function spokenLanguages() {
  const entries = fs.readdirSync(path.join(root, 'shared/words'), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** For the desktop entries that the packager writes itself. */
function translatedComments() {
  const entry = fs.readFileSync(path.join(root, DESKTOP_ENTRY), 'utf8');
  const lines = [...entry.matchAll(/^(Comment\[.+?\])=(.*)$/gm)];
  return Object.fromEntries(lines.map(([, key, comment]) => [key, comment]));
}

/** @returns {import('electron-builder').Configuration} */
export function packagerConfig() {
  return {
    appId: 'app.parlour.Parlour',
    copyright: 'Copyright © The Parlour contributors',
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    // No updater, and so none of its files.
    publish: null,

    files: [
      'dist/{electron,renderer}/**',
      'dist/icon.png',
      `!${SQLITE}/{deps,src,binding.gyp}{,/**}`,
      `!${SQLITE}/prebuilds/!(${process.platform}-\${arch}.node)`,
      '!node_modules/node-addon-api{,/**}',
    ],
    extraResources: [
      { from: 'LICENSE', to: 'LICENSE.txt' },
      { from: 'dist/THIRD-PARTY-LICENCES.txt', to: 'THIRD-PARTY-LICENCES.txt' },
    ],
    afterPack: removeDefaultApp,
    // better-sqlite3 comes with binaries that work in any Electron.
    npmRebuild: false,
    asarUnpack: ['**/*.node'],
    // Chromium's other languages weigh 40 MB. A bare "es" keeps es-419.pak and es_419.lproj too.
    electronLanguages: spokenLanguages(),

    // Cookie encryption stays off: there are no cookies, and it would ask for the keychain.
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
      // Flipping fuses breaks Electron's signature, and on a pull request the packager signs nothing.
      resetAdHocDarwinSignature: true,
    },

    win: { icon: 'build/icons/icon.ico' },
    nsis: { oneClick: false, allowToChangeInstallationDirectory: true, differentialPackage: false },

    mac: {
      icon: 'build/icons/icon.icns',
      category: 'public.app-category.card-games',
      // Apple silicon runs nothing unsigned, so it gets an ad hoc signature. That names no team,
      // and a hardened runtime would refuse to load the app's own libraries.
      identity: '-',
      hardenedRuntime: false,
    },
    dmg: { writeUpdateInfo: false },

    linux: {
      icon: 'build/icons/png',
      category: 'Game;CardGame',
      synopsis: 'An offline card room',
      maintainer: 'The Parlour contributors <contributors@parlour.invalid>',
      syncDesktopName: true,
      desktop: { entry: translatedComments() },
      // For the tar.gz, which installs nothing. The deb and the AppImage bring their own.
      extraResources: [
        { from: DESKTOP_ENTRY, to: 'parlour.desktop' },
        { from: 'build/icons/png/512x512.png', to: 'parlour.png' },
      ],
    },
    deb: {
      packageCategory: 'games',
      // better-sqlite3's binary sets the version of libc.
      depends: [
        'libc6 (>= 2.34)',
        'libgtk-3-0',
        'libnss3',
        'libasound2t64 | libasound2',
        'libgbm1',
      ],
      recommends: [],
      fpm: [`${path.join(root, 'LICENSE')}=/usr/share/doc/parlour/copyright`],
    },
    // No deb is built without a home page. Parlour has none, and this domain is nobody's.
    extraMetadata: { homepage: 'https://parlour.invalid' },
    // This AppImage runtime needs no libfuse2, and keeps the sandbox where the system allows it.
    toolsets: { appimage: '1.0.3' },
  };
}
