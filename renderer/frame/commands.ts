import {
  actsOnGame,
  COMMANDS,
  isOffered,
  obstacleTo,
  type Command,
} from '../../shared/commands.ts';
import type { Update } from '../../shared/ipc.ts';
import { gameOn } from '../../shared/screen.ts';
import { t } from '../../shared/words/index.ts';
import { act, currentGame, deal } from '../app/actions.ts';
import { app, request } from '../app/connection.svelte.ts';
import { dialogs, isDialogOpen } from '../app/dialogs.svelte.ts';
import { editText } from '../app/keys.ts';
import { clearRefusal, showRefusal } from '../app/refusal.svelte.ts';
import { voice } from '../app/voice.svelte.ts';
import { gameScreenOf } from '../games/index.ts';

function readOut(part: 'hand' | 'table' | 'score'): void {
  const shown = gameOn(app.screen);
  if (part === 'hand' && app.table?.phase === 'curtain')
    showRefusal({ by: 'table', code: 'curtain-down' });
  else if (shown) voice.announce(gameScreenOf(shown.game).words.readOut[part](shown.view));
  else showRefusal({ by: 'table', code: 'no-game' });
}

async function restore(): Promise<void> {
  const offer = await request('restore', null);
  if (offer) dialogs.open({ name: 'restore', offer });
}

/** What each command does. `id` is the game that it was meant for. */
export const EFFECTS: Record<Command, (id?: string) => unknown> = {
  'new-game': () => dialogs.open({ name: 'new-game', game: currentGame(), cheats: false }),
  'new-cheat-game': () => dialogs.open({ name: 'new-game', game: currentGame(), cheats: true }),
  home: () => request('home', null),
  concede: (id) => act({ type: 'concede' }, id),
  undo: (id) => act({ type: 'undo' }, id),
  redo: (id) => act({ type: 'redo' }, id),
  random: (id) => act({ type: 'random' }, id),
  hint: (id) => act({ type: 'hint' }, id),
  demo: (id) => act({ type: 'demo', on: !app.table?.demo }, id),
  'read-hand': () => readOut('hand'),
  'read-table': () => readOut('table'),
  'read-score': () => readOut('score'),
  statistics: () => request('open-statistics', null),
  today: () => dialogs.open({ name: 'today' }),
  ladder: () => dialogs.open({ name: 'ladder', game: currentGame() }),
  lessons: () => dialogs.open({ name: 'lessons' }),
  medals: () => dialogs.open({ name: 'medals' }),
  'copy-code': async () => showRefusal(await request('copy-code', null)),
  puzzles: () => dialogs.open({ name: 'puzzles' }),
  collection: () => dialogs.open({ name: 'collection' }),
  'view-score': () => dialogs.open({ name: 'view-score' }),
  'reset-score': () => dialogs.open({ name: 'reset-score' }),
  'back-up': () => request('back-up', null),
  restore,
  'show-backups': () => request('show-backups', null),
  names: () => dialogs.open({ name: 'names' }),
  settings: () => dialogs.open({ name: 'settings' }),
  instructions: () => dialogs.open({ name: 'instructions' }),
  shortcuts: () => dialogs.open({ name: 'shortcuts' }),
  about: () => dialogs.open({ name: 'about' }),
  quit: () => request('command', 'quit'),
};

/** Carries out a command from either menu, a key or a button. */
export function runCommand(command: Command): void {
  const { table } = app;
  if (actsOnGame(command) && isDialogOpen()) return;
  clearRefusal();
  if (!isOffered(command, gameOn(app.screen)?.game)) return showRefusal(t('table.no-score'));

  // With no question to ask, main judges the obstacle: a reply on its way may yet clear it.
  if (table && !COMMANDS[command].asks?.(table)) return void EFFECTS[command](table.id);

  const { screen } = app;
  const inExercise = screen.kind === 'exercise' && (screen.guide ? 'in-lesson' : 'in-exercise');
  const obstacle = (actsOnGame(command) && inExercise) || obstacleTo(command, table);
  if (obstacle) showRefusal({ by: 'table', code: obstacle });
  else if (table) dialogs.open({ name: 'question', command, id: table.id });
  else EFFECTS[command]();
}

/** Acts on what main tells the main window. */
export function hear(update: Update): void {
  switch (update.type) {
    case 'command':
      return editText(update.command) ? undefined : runCommand(update.command);
    case 'set-up':
      return dialogs.open({ name: 'new-game', game: update.game, cheats: false });
    case 'deal':
      return void deal(update.newGame);
    case 'refusal':
      return showRefusal(update.refusal);
  }
}
