import { Menu, type MenuItemConstructorOptions } from 'electron';
import {
  COMMAND_NAMES,
  COMMANDS,
  isOffered,
  MENUS,
  obstacleTo,
  type Command,
} from '../../shared/commands.ts';
import { gameOn, tableOn, type Screen } from '../../shared/screen.ts';
import { t } from '../../shared/words/index.ts';
import type { LanguageTag } from '../../shared/words/languages.ts';
import type { KeyAfter } from '../../shared/words/messages.ts';

type Item = MenuItemConstructorOptions;
type Run = (command: Command) => void;

const SEPARATOR: Item = { type: 'separator' };

/** macOS keeps these in the menu that bears the app's name. */
const MAC_APP_COMMANDS: readonly Command[] = ['about', 'settings', 'quit'];

/** Left to itself, Electron labels the system's own items in English. */
function macItems(...roles: Extract<Item['role'], KeyAfter<'mac.'>>[]): Item[] {
  return roles.map((role) => ({ role, label: t(`mac.${role}`) }));
}

function buildMenu(run: Run): Menu {
  const isMac = process.platform === 'darwin';

  const item = (command: Command, label = t(`command.${command}`)): Item => ({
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

  const game: Item = { label: t('native.game'), submenu: submenu(MENUS.game) };
  const play: Item = { label: t('native.play'), submenu: submenu(MENUS.play) };
  const record: Item = { label: t('native.record'), submenu: submenu(MENUS.record) };
  const help: Item = { label: t('native.help'), role: 'help', submenu: submenu(MENUS.help) };

  const macApp: Item = {
    label: t('app.name'),
    submenu: [
      item('about', t('mac.about')),
      SEPARATOR,
      item('settings', t('mac.settings')),
      SEPARATOR,
      ...macItems('services'),
      SEPARATOR,
      ...macItems('hide', 'hideOthers', 'unhide'),
      SEPARATOR,
      item('quit', t('mac.quit')),
    ],
  };
  // Without these roles, a text box on macOS has no clipboard keys.
  const macEdit: Item = {
    label: t('mac.edit'),
    submenu: macItems('cut', 'copy', 'paste', 'selectAll'),
  };
  const fullScreen: Item = { role: 'togglefullscreen', label: t('native.togglefullscreen') };
  const macWindow: Item = {
    label: t('native.window'),
    role: 'window',
    submenu: [...macItems('close', 'minimize', 'zoom'), fullScreen],
  };
  const view: Item = {
    label: t('native.window'),
    submenu: [fullScreen, { role: 'close', label: t('native.close') }],
  };

  const template = isMac
    ? [macApp, game, macEdit, play, record, macWindow, help]
    : [game, play, record, view, help];
  return Menu.buildFromTemplate(template);
}

/** Some versions of Electron never free a menu that is replaced, so each is built only once. */
const menus: Partial<Record<LanguageTag, Menu>> = {};

/** The language must be the one in use. */
export function installMenu(language: LanguageTag, run: Run): void {
  Menu.setApplicationMenu((menus[language] ??= buildMenu(run)));
}

export function enableCommands(screen: Screen): void {
  const items = Menu.getApplicationMenu()?.items.flatMap(({ submenu }) => submenu?.items ?? []);
  for (const item of items ?? []) {
    const command = COMMAND_NAMES.find((name) => name === item.id);
    if (!command) continue;
    const enabled =
      isOffered(command, gameOn(screen)?.game) && !obstacleTo(command, tableOn(screen));
    if (item.enabled !== enabled) item.enabled = enabled;
  }
}
