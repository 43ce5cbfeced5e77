import fs from 'node:fs';
import path from 'node:path';
import { app, shell } from 'electron';
import type { Errand } from '../../shared/notices.ts';
import { localDay, type Done, type Filter } from '../../shared/record.ts';
import type { RestoreOffer, RestoreWay } from '../../shared/restore.ts';
import { t } from '../../shared/words/index.ts';
import type { Examined } from '../record/index.ts';
import type { Parlour } from './parlour.ts';
import { askWhatToOpen, askWhereToSave } from './pickers.ts';

const recordFiles = () => ({ name: t('file.record'), extensions: ['db'] });

/** The setting that holds the folder of the last Back Up. */
const BACK_UP_FOLDER = 'backUpFolder';

function documents(): string {
  try {
    return app.getPath('documents');
  } catch {
    // On Windows it may have been moved to a drive that is not there.
    return app.getPath('home');
  }
}

/** What the player does with the record as a file: back up, restore, export and clear. */
export class RecordFiles {
  private readonly parlour: Parlour;
  /** The file that Restore is asking about. */
  private offered: (Examined & { id: number; file: string }) | null = null;
  private lastOffer = 0;

  constructor(parlour: Parlour) {
    this.parlour = parlour;
  }

  async backUp(): Promise<void> {
    const { record } = this.parlour;
    const name = `parlour-${localDay(Date.now())}.db`;
    const defaultPath = path.join(this.backUpFolder ?? documents(), name);
    const file = await askWhereToSave({ defaultPath, filters: [recordFiles()] });
    if (!file) return;
    const done = await record.backUpTo(file);
    if (done.ok) record.saveSetting(BACK_UP_FOLDER, path.dirname(file));
    this.tell('back-up', done, file);
  }

  showBackups(): void {
    const folder = this.parlour.record.backupsFolder;
    // Linux may have no file manager, and then gives no answer, so the folder is always named.
    void shell.openPath(folder);
    this.parlour.store.post({ kind: 'backups-folder', folder });
  }

  async offerRestore(): Promise<RestoreOffer | null> {
    const { record } = this.parlour;
    const file = await askWhatToOpen({
      title: t('file.restore'),
      defaultPath: this.backUpFolder ?? record.backupsFolder,
      filters: [recordFiles(), { name: t('file.any'), extensions: ['*'] }],
      properties: ['openFile'],
    });
    if (!file) return null;

    const examined = record.examine(file);
    if (!examined.ok) {
      this.tell('restore', examined);
      return null;
    }
    this.offered?.copy.close();
    this.offered = { ...examined.value, id: ++this.lastOffer, file };
    const { id, comparison, losses } = this.offered;
    return { ...comparison, id, file, losses };
  }

  /** An answer that comes twice, or to an earlier offer, does nothing. */
  answerRestore(id: number, way: RestoreWay | null): void {
    const { offered } = this;
    if (offered?.id !== id) return;
    this.offered = null;
    if (way) {
      const done = this.parlour.record.restore(offered, way);
      if (done.ok) this.parlour.core.open();
      this.tell(way === 'merge' ? 'merge' : 'restore', done, offered.file);
    }
    offered.copy.close();
  }

  async exportHistory(filter: Filter): Promise<void> {
    const name = `parlour-${filter.game}-${localDay(Date.now())}.csv`;
    const defaultPath = path.join(documents(), name);
    const filters = [{ name: t('file.csv'), extensions: ['csv'] }];
    const file = await askWhereToSave({ defaultPath, filters });
    if (file)
      this.tell('export', await this.parlour.record.exportCsv(filter, Date.now(), file), file);
  }

  async clear(): Promise<void> {
    const done = await this.parlour.record.clear();
    if (done.ok) this.parlour.core.tables.current?.noticeClearing();
    this.tell('clear', done);
  }

  private get backUpFolder(): string | null {
    const folder = this.parlour.record.setting(BACK_UP_FOLDER);
    return typeof folder === 'string' && fs.existsSync(folder) ? folder : null;
  }

  private tell(errand: Errand, done: Done<unknown>, file = ''): void {
    this.parlour.store.post(
      done.ok ? { kind: 'done', errand, file } : { kind: 'failed', errand, problem: done.problem },
    );
  }
}
