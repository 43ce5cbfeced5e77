import { Menu, type MenuItemConstructorOptions } from 'electron';
import {
  actsOnGame,
  COMMAND_NAMES,
  COMMANDS,
  MENUS,
  obstacleTo,
  type Command,
} from '../../shared/commands.ts';
import type { Snapshot } from '../../shared/table.ts';

type Item = MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };

/** macOS keeps these in the menu that bears the app's name. */
const MAC_APP_COMMANDS: readonly Command[] = ['about', 'settings', 'quit'];

export function installMenu(run: (command: Command) => void): void {
  const isMac = process.platform === 'darwin';

  const item = (command: Command, label: string = COMMANDS[command].label): Item => ({
    id: command,
    label,
    accelerator: COMMANDS[command].keys?.[0],
    // The page reads the keys: only it can tell a held key, a text box or an open dialog.
    registerAccelerator: command === 'quit',
    click: () => run(command),
  });

  function submenu(groups: Command[][]): Item[] {
    const belongsHere = (command: Command) => !isMac || !MAC_APP_COMMANDS.includes(command);
    return groups
      .map((group) => group.filter(belongsHere).map((command) => item(command)))
      .filter((items) => items.length > 0)
      .flatMap((items, index) => (index === 0 ? items : [SEPARATOR, ...items]));
  }

  const game: Item = { label: '&Game', submenu: submenu(MENUS.Game) };
  const play: Item = { label: '&Play', submenu: submenu(MENUS.Play) };
  const record: Item = { label: '&Record', submenu: submenu(MENUS.Record) };
  const help: Item = { label: '&Help', role: 'help', submenu: submenu(MENUS.Help) };

  const macApp: Item = {
    label: 'Parlour',
    submenu: [
      item('about', 'About Parlour'),
      SEPARATOR,
      item('settings', 'Settings…'),
      SEPARATOR,
      { role: 'services' },
      SEPARATOR,
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      SEPARATOR,
      item('quit', 'Quit Parlour'),
    ],
  };
  // Without these roles, a text box on macOS has no clipboard keys.
  const macEdit: Item = {
    label: 'Edit',
    submenu: [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  };
  const macWindow: Item = {
    role: 'window',
    submenu: [
      { role: 'close' },
      { role: 'minimize' },
      { role: 'zoom' },
      { role: 'togglefullscreen' },
    ],
  };
  const view: Item = {
    label: '&Window',
    submenu: [{ role: 'togglefullscreen' }, { role: 'close' }],
  };

  const template = isMac
    ? [macApp, game, macEdit, play, record, macWindow, help]
    : [game, play, record, view, help];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

export function enableCommands(table: Snapshot | null): void {
  for (const command of COMMAND_NAMES.filter(actsOnGame)) {
    const item = Menu.getApplicationMenu()?.getMenuItemById(command);
    if (item) item.enabled = obstacleTo(command, table) === null;
  }
}
