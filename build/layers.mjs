// The rules for imports, which dependency-cruiser checks in `npm run check`. Types count too.
import fs from 'node:fs';

/** A folder may import only those that come before it. */
const ORDERS = {
  electron: ['games', 'background', 'record', 'play', 'learn', 'progress', 'shell'],
  'electron/record': ['store', 'statistics', 'safety'],
  renderer: [
    'words',
    'app',
    'cards',
    'ui',
    'games',
    'frame',
    'play',
    'learn',
    'progress',
    'record',
    'shell',
  ],
};

const GAMES = fs
  .readdirSync(new URL('../shared/games', import.meta.url), { withFileTypes: true })
  .flatMap((entry) => (entry.isDirectory() ? entry.name : []));
const A_GAME = `^\\w+/games/(${GAMES.join('|')})/`;
const PLATFORM = '^node_modules/(electron|better-sqlite3)/';

/**
 * @param {string} name
 * @param {import('dependency-cruiser').IRegularForbiddenRuleType['from']} from
 * @param {import('dependency-cruiser').IRegularForbiddenRuleType['to']} to
 */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const upward = Object.entries(ORDERS).flatMap(([parent, folders]) =>
  folders.slice(0, -1).map((folder, place) => {
    const later = `^${parent}/(${folders.slice(place + 1).join('|')})/`;
    return forbid('imports-go-one-way', { path: `^${parent}/${folder}/` }, { path: later });
  }),
);

export default {
  forbidden: [
    forbid('no-circle', {}, { circular: true }),
    ...upward,
    forbid(
      'processes-meet-only-in-shared',
      { path: '^(shared|electron|renderer)/' },
      { path: '^(electron|renderer|build|test)/', pathNot: '^$1/' },
    ),
    forbid(
      'common-code-names-no-game',
      { pathNot: [A_GAME, '^(electron|renderer)/games/index'] },
      { path: A_GAME },
    ),
    forbid('a-game-names-no-other', { path: A_GAME }, { path: A_GAME, pathNot: '/games/$1/' }),
    forbid('needs-no-platform', { path: '^(shared|renderer|electron/games)/' }, { path: PLATFORM }),
    forbid(
      'needs-no-node',
      { path: '^(shared|renderer|electron/games)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'only-the-shell-uses-electron',
      { path: '^electron/\\w+/', pathNot: '^electron/shell/' },
      { path: '^node_modules/electron/' },
    ),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
