/** What the native menu, the keyboard and the window's own buttons can all ask for. */
export const COMMANDS = {
  'new-game': { label: 'New Game', keys: 'CmdOrCtrl+N' },
  'new-cheat-game': { label: 'New Game with Cheats', keys: 'CmdOrCtrl+Shift+N' },
  home: { label: 'Home', keys: 'CmdOrCtrl+Shift+H' },
  concede: { label: 'Concede' },
  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', keys: 'CmdOrCtrl+Shift+Z' },
  random: { label: 'Random Card', keys: 'CmdOrCtrl+R' },
  hint: { label: 'Hint', keys: 'CmdOrCtrl+I' },
  demo: { label: 'Demo', keys: 'CmdOrCtrl+D' },
  'read-hand': { label: 'Read Out Hand', keys: 'CmdOrCtrl+1' },
  'read-table': { label: 'Read Out Table', keys: 'CmdOrCtrl+2' },
  'read-score': { label: 'Read Out Score', keys: 'CmdOrCtrl+3' },
  statistics: { label: 'Statistics', keys: 'CmdOrCtrl+T' },
  'view-score': { label: 'View Score', keys: 'CmdOrCtrl+E' },
  'reset-score': { label: 'Reset Score' },
  'back-up': { label: 'Back Up' },
  restore: { label: 'Restore' },
  settings: { label: 'Settings', keys: 'CmdOrCtrl+,' },
  instructions: { label: 'Instructions', keys: 'F1' },
  shortcuts: { label: 'Keyboard Shortcuts', keys: 'CmdOrCtrl+/' },
  about: { label: 'About' },
  quit: { label: 'Quit', keys: 'CmdOrCtrl+Q' },
} satisfies Record<string, { label: string; keys?: string }>;

export type Command = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];

export function keysOf(command: Command): string | undefined {
  const entry = COMMANDS[command];
  return 'keys' in entry ? entry.keys : undefined;
}

/** Each menu is a list of groups, which a rule sets apart. */
export const MENUS: Record<'Game' | 'Play' | 'Record' | 'Help', Command[][]> = {
  Game: [['new-game', 'new-cheat-game'], ['concede', 'home'], ['settings'], ['quit']],
  Play: [
    ['undo', 'redo'],
    ['random', 'hint', 'demo'],
    ['read-hand', 'read-table', 'read-score'],
  ],
  Record: [['statistics'], ['view-score', 'reset-score'], ['back-up', 'restore']],
  Help: [['instructions', 'shortcuts'], ['about']],
};
