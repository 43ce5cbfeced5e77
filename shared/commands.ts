import { infoOf, type GameId } from './games/index.ts';
import { noConcession, noDemo, noHint, noRandomCard, noRedo, noUndo } from './obstacles.ts';
import type { Obstacle } from './obstacles.ts';
import type { Snapshot, TableRefusalCode } from './table.ts';

interface CommandSpec {
  /** The menus show the first. */
  keys?: readonly string[];
  /** A command that has this acts on the game, so it also does nothing behind a dialog. */
  obstacle?: Obstacle;
  /** Whether it applies to this game. Left out, it applies to all. */
  suits?(game: GameId): boolean;
  /** Whether it needs a yes first. */
  asks?(table: Snapshot): boolean;
}

const keepsScore = (game: GameId) => infoOf(game).keepsScore === true;

const SPECS = {
  'new-game': { keys: ['CmdOrCtrl+N'] },
  'new-cheat-game': { keys: ['CmdOrCtrl+Shift+N'] },
  home: { keys: ['CmdOrCtrl+Shift+H'] },
  concede: { obstacle: noConcession, asks: () => true },
  today: {},
  ladder: {},
  lessons: {},
  medals: {},
  'copy-code': {},
  puzzles: { keys: ['CmdOrCtrl+P'] },
  undo: { keys: ['CmdOrCtrl+Z'], obstacle: noUndo },
  redo: { keys: ['CmdOrCtrl+Shift+Z', 'Ctrl+Y'], obstacle: noRedo },
  random: { keys: ['CmdOrCtrl+R'], obstacle: noRandomCard },
  hint: { keys: ['CmdOrCtrl+I'], obstacle: noHint },
  demo: { keys: ['CmdOrCtrl+D'], obstacle: noDemo, asks: ({ atStake }) => atStake },
  'read-hand': { keys: ['CmdOrCtrl+1'] },
  'read-table': { keys: ['CmdOrCtrl+2'] },
  'read-score': { keys: ['CmdOrCtrl+3'] },
  statistics: { keys: ['CmdOrCtrl+T'] },
  collection: {},
  'view-score': { keys: ['CmdOrCtrl+E'], suits: keepsScore },
  'reset-score': { suits: keepsScore },
  'back-up': {},
  restore: {},
  'show-backups': {},
  names: {},
  settings: { keys: ['CmdOrCtrl+,'] },
  instructions: { keys: ['F1'] },
  shortcuts: { keys: ['CmdOrCtrl+/'] },
  about: {},
  quit: { keys: ['CmdOrCtrl+Q'] },
} satisfies Record<string, CommandSpec>;

export type Command = keyof typeof SPECS;

/** What the native menu, the window's menu, the buttons and the keyboard all read. */
export const COMMANDS: Record<Command, CommandSpec> = SPECS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];

export function actsOnGame(command: Command): boolean {
  return COMMANDS[command].obstacle !== undefined;
}

/** Whether the menus offer the command while this game is on screen. Home offers all. */
export function isOffered(command: Command, game: GameId | undefined): boolean {
  return game === undefined || (COMMANDS[command].suits?.(game) ?? true);
}

/** Why the command is not available, or null if it is. */
export function obstacleTo(command: Command, table: Snapshot | null): TableRefusalCode | null {
  const { obstacle } = COMMANDS[command];
  if (!obstacle) return null;
  return table ? obstacle(table) : 'no-game';
}

export const MENU_NAMES = ['game', 'play', 'record', 'help'] as const;

/** Each menu is a list of groups, which a rule sets apart. */
export const MENUS: Record<(typeof MENU_NAMES)[number], Command[][]> = {
  game: [
    ['new-game', 'new-cheat-game'],
    ['today', 'ladder', 'puzzles'],
    ['copy-code', 'concede', 'home'],
    ['names', 'settings'],
    ['quit'],
  ],
  play: [
    ['undo', 'redo'],
    ['random', 'hint', 'demo'],
    ['read-hand', 'read-table', 'read-score'],
  ],
  record: [
    ['statistics', 'medals', 'collection'],
    ['view-score', 'reset-score'],
    ['back-up', 'restore', 'show-backups'],
  ],
  help: [['lessons', 'instructions', 'shortcuts'], ['about']],
};
