import { noDemo, noHint, noRandomCard, noRedo, noUndo, outOfControl } from './obstacles.ts';
import type { Obstacle } from './obstacles.ts';
import type { Snapshot, TableRefusalCode } from './table.ts';

interface CommandSpec {
  label: string;
  /** The menus show the first. */
  keys?: readonly string[];
  /** A command that has this acts on the game, so it also does nothing behind a dialog. */
  obstacle?: Obstacle;
  /** Whether it needs a yes first. */
  asks?(table: Snapshot): boolean;
}

const SPECS = {
  'new-game': { label: 'New Game', keys: ['CmdOrCtrl+N'] },
  'new-cheat-game': { label: 'New Game with Cheats', keys: ['CmdOrCtrl+Shift+N'] },
  home: { label: 'Home', keys: ['CmdOrCtrl+Shift+H'] },
  concede: { label: 'Concede', obstacle: outOfControl, asks: () => true },
  undo: { label: 'Undo', keys: ['CmdOrCtrl+Z'], obstacle: noUndo },
  redo: { label: 'Redo', keys: ['CmdOrCtrl+Shift+Z', 'Ctrl+Y'], obstacle: noRedo },
  random: { label: 'Random Card', keys: ['CmdOrCtrl+R'], obstacle: noRandomCard },
  hint: { label: 'Hint', keys: ['CmdOrCtrl+I'], obstacle: noHint },
  demo: { label: 'Demo', keys: ['CmdOrCtrl+D'], obstacle: noDemo, asks: ({ atStake }) => atStake },
  'read-hand': { label: 'Read Out Hand', keys: ['CmdOrCtrl+1'] },
  'read-table': { label: 'Read Out Table', keys: ['CmdOrCtrl+2'] },
  'read-score': { label: 'Read Out Score', keys: ['CmdOrCtrl+3'] },
  statistics: { label: 'Statistics', keys: ['CmdOrCtrl+T'] },
  'view-score': { label: 'View Score', keys: ['CmdOrCtrl+E'] },
  'reset-score': { label: 'Reset Score' },
  'back-up': { label: 'Back Up' },
  restore: { label: 'Restore' },
  'show-backups': { label: 'Show Backups' },
  settings: { label: 'Settings', keys: ['CmdOrCtrl+,'] },
  instructions: { label: 'Instructions', keys: ['F1'] },
  shortcuts: { label: 'Keyboard Shortcuts', keys: ['CmdOrCtrl+/'] },
  about: { label: 'About' },
  quit: { label: 'Quit', keys: ['CmdOrCtrl+Q'] },
} satisfies Record<string, CommandSpec>;

export type Command = keyof typeof SPECS;

/** What the native menu, the window's menu, the buttons and the keyboard all read. */
export const COMMANDS: Record<Command, CommandSpec> = SPECS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];

export function actsOnGame(command: Command): boolean {
  return COMMANDS[command].obstacle !== undefined;
}

/** Why the command is not available, or null if it is. */
export function obstacleTo(command: Command, table: Snapshot | null): TableRefusalCode | null {
  const { obstacle } = COMMANDS[command];
  if (!obstacle) return null;
  return table ? obstacle(table) : 'no-game';
}

/** Each menu is a list of groups, which a rule sets apart. */
export const MENUS: Record<'Game' | 'Play' | 'Record' | 'Help', Command[][]> = {
  Game: [['new-game', 'new-cheat-game'], ['concede', 'home'], ['settings'], ['quit']],
  Play: [
    ['undo', 'redo'],
    ['random', 'hint', 'demo'],
    ['read-hand', 'read-table', 'read-score'],
  ],
  Record: [['statistics'], ['view-score', 'reset-score'], ['back-up', 'restore', 'show-backups']],
  Help: [['instructions', 'shortcuts'], ['about']],
};
