import { app } from 'electron';
import type { Command } from '../../shared/commands.ts';
import { refuse, type Answer } from '../table/refusals.ts';
import type { Table } from '../table/table.ts';
import type { Parlour } from './parlour.ts';
import { backUp, restore } from './record-files.ts';

/** Passes a refusal on to the player. Returns whether the thing was done. */
export function relay(parlour: Parlour, answer: Answer): boolean {
  if (answer) parlour.mainWindow.send({ type: 'refusal', refusal: answer });
  return answer === null;
}

export function atTable(parlour: Parlour, act: (table: Table) => Answer): boolean {
  const { table } = parlour.host;
  return relay(parlour, table ? act(table) : refuse('no-game'));
}

/** Carries out a command from the menu, a key or a button, whichever window has the focus. */
export async function runCommand(parlour: Parlour, command: Command): Promise<unknown> {
  if (command === 'quit') return app.quit();
  if (command === 'statistics') return parlour.statisticsWindow.show();

  parlour.show();
  switch (command) {
    case 'undo':
      return atTable(parlour, (table) => table.undo());
    case 'redo':
      return atTable(parlour, (table) => table.redo());
    case 'random':
      return atTable(parlour, (table) => table.random());
    case 'hint':
      return atTable(parlour, (table) => table.askHint());
    case 'demo':
      if (!parlour.host.table?.demoNeedsConsent) {
        return atTable(parlour, (table) => table.toggleDemo());
      }
      return parlour.mainWindow.send({ type: 'show', command });
    case 'concede':
      if (!atTable(parlour, (table) => table.outOfControl())) return;
      return parlour.mainWindow.send({ type: 'show', command });
    case 'home':
      return parlour.host.goHome();
    case 'back-up':
      return backUp(parlour);
    case 'restore':
      return restore(parlour);
    default:
      return parlour.mainWindow.send({ type: 'show', command });
  }
}
