import { app } from 'electron';
import path from 'node:path';
import type { Errand } from '../../shared/notices.ts';
import { localDay, type Done, type Filter } from '../../shared/record.ts';
import type { Parlour } from './parlour.ts';
import { askWhatToOpen, askWhereToSave } from './pickers.ts';

const RECORD_FILES = [{ name: 'Parlour record', extensions: ['db'] }];
const CSV_FILES = [{ name: 'Spreadsheet text', extensions: ['csv'] }];

const inDocuments = (name: string) => path.join(app.getPath('documents'), name);

function tell(parlour: Parlour, errand: Errand, done: Done, file = ''): void {
  parlour.bulletin.post(
    done.ok ? { kind: 'done', errand, file } : { kind: 'failed', errand, problem: done.problem },
  );
}

export async function backUp(parlour: Parlour): Promise<void> {
  const file = await askWhereToSave({
    defaultPath: inDocuments(`parlour-${localDay(Date.now())}.db`),
    filters: RECORD_FILES,
  });
  if (file) tell(parlour, 'back-up', await parlour.record.backUpTo(file), file);
}

export async function restore(parlour: Parlour): Promise<void> {
  const filters = [...RECORD_FILES, { name: 'All files', extensions: ['*'] }];
  const file = await askWhatToOpen({
    title: 'Restore a record',
    filters,
    properties: ['openFile'],
  });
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
  const file = await askWhereToSave({ defaultPath: inDocuments(name), filters: CSV_FILES });
  if (file) tell(parlour, 'export', await parlour.record.exportCsv(filter, Date.now(), file), file);
}

export async function clearRecord(parlour: Parlour): Promise<void> {
  tell(parlour, 'clear', await parlour.record.clear());
}
