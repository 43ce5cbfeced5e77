// electron-builder fills in ${name}, ${arch} and the like.
import fs from 'node:fs';
import path from 'node:path';

const SQLITE = 'node_modules/better-sqlite3';

/**
 * The packager leaves Electron's welcome page in any distribution that it did not download.
 * @param {import('electron-builder').AfterPackContext} context
 */
function removeDefaultApp({ packager, appOutDir }) {
  fs.rmSync(path.join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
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
    // Parlour speaks English only, and Chromium's other languages weigh 45 MB.
    electronLanguages: ['en-US', 'en-GB'],

    // Cookie encryption stays off: there are no cookies, and it would ask for the keychain.
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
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
      maintainer: 'The Parlour contributors',
      syncDesktopName: true,
      // For the tar.gz, which installs nothing. The deb and the AppImage bring their own.
      extraResources: [
        { from: 'build/package/parlour.desktop', to: 'parlour.desktop' },
        { from: 'build/icons/png/512x512.png', to: 'parlour.png' },
      ],
    },
    deb: {
      packageCategory: 'games',
      depends: ['libgtk-3-0', 'libnss3', 'libasound2t64 | libasound2', 'libgbm1'],
      recommends: [],
    },
    // No deb is built without a home page. Parlour has none, and this name is nobody's.
    extraMetadata: { homepage: 'https://parlour.invalid' },
    // This AppImage runtime needs no libfuse2, and keeps the sandbox where the system allows it.
    toolsets: { appimage: '1.0.3' },
  };
}
