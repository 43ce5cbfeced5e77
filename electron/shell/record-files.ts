import { app, BrowserWindow, dialog } from 'electron';
import path from 'node:path';
import type { Errand } from '../../shared/notices.ts';
import { localDay, type Done, type Filter } from '../../shared/record.ts';
import type { Parlour } from './parlour.ts';

const RECORD_FILES = [{ name: 'Parlour record', extensions: ['db'] }];
const CSV_FILES = [{ name: 'Spreadsheet text', extensions: ['csv'] }];

let isPicking = false;

/** One file picker at a time: a double click or a repeated command opens no second one. */
async function pickAlone<Answer>(pick: () => Promise<Answer>): Promise<Answer | null> {
  if (isPicking) return null;
  isPicking = true;
  try {
    return await pick();
  } finally {
    isPicking = false;
  }
}

function parentWindow(parlour: Parlour): BrowserWindow | null {
  return BrowserWindow.getFocusedWindow() ?? parlour.mainWindow.browserWindow;
}

async function askWhereToSave(parlour: Parlour, name: string, filters: Electron.FileFilter[]) {
  const options = { defaultPath: path.join(app.getPath('documents'), name), filters };
  const parent = parentWindow(parlour);
  const answer = await pickAlone(() =>
    parent ? dialog.showSaveDialog(parent, options) : dialog.showSaveDialog(options),
  );
  return answer?.canceled ? undefined : answer?.filePath;
}

async function askWhatToRestore(parlour: Parlour) {
  const filters = [...RECORD_FILES, { name: 'All files', extensions: ['*'] }];
  const options = { title: 'Restore a record', filters, properties: ['openFile' as const] };
  const parent = parentWindow(parlour);
  const answer = await pickAlone(() =>
    parent ? dialog.showOpenDialog(parent, options) : dialog.showOpenDialog(options),
  );
  return answer?.canceled ? undefined : answer?.filePaths[0];
}

function tell(parlour: Parlour, errand: Errand, done: Done, file = ''): void {
  parlour.bulletin.post(
    done.ok ? { kind: 'done', errand, file } : { kind: 'failed', errand, problem: done.problem },
  );
}

export async function backUp(parlour: Parlour): Promise<void> {
  const file = await askWhereToSave(parlour, `parlour-${localDay(Date.now())}.db`, RECORD_FILES);
  if (file) tell(parlour, 'back-up', await parlour.record.backUpTo(file), file);
}

export async function restore(parlour: Parlour): Promise<void> {
  const file = await askWhatToRestore(parlour);
  if (!file) return;

  // No computer may move in a game of the old record while the new one comes in.
  parlour.host.table?.stop();
  const done = await parlour.record.restoreFrom(file);
  if (done.ok) parlour.host.open();
  else parlour.host.table?.run();
  tell(parlour, 'restore', done, file);
}

export async function exportHistory(parlour: Parlour, filter: Filter): Promise<void> {
  const name = `parlour-${filter.game}-${localDay(Date.now())}.csv`;
  const file = await askWhereToSave(parlour, name, CSV_FILES);
  if (file) tell(parlour, 'export', await parlour.record.exportCsv(filter, Date.now(), file), file);
}

export async function clearRecord(parlour: Parlour): Promise<void> {
  tell(parlour, 'clear', await parlour.record.clear());
}
