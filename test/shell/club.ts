import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, vi } from 'vitest';
import { ParlourRecord } from '../../electron/record/index.ts';
import { Host } from '../../electron/shell/core.ts';
import { infoOf } from '../../shared/games/index.ts';

const WORKER = new URL('../../electron/worker.ts', import.meta.url);

/** A host with a real record and real workers, and all that it has shown. */
export class Club {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-table-'));
  shown = { table: null, review: null };
  /** What the next thread runs. */
  script = WORKER;
  workers = [];
  errors = [];
  notices = [];
  onShow = () => null;

  /** It starts on a copy of `recordFile`, if that is given. */
  constructor(recordFile) {
    if (recordFile) fs.copyFileSync(recordFile, path.join(this.folder, 'parlour.db'));
    this.open();
    this.host.changeSettings({ speed: 'instant' });
    onTestFinished(async () => {
      await this.close();
      fs.rmSync(this.folder, { recursive: true });
      expect(this.errors).toEqual([]);
    });
  }

  open() {
    this.record = new ParlourRecord(this.folder, { onNotice: () => null, onChange: () => null });
    this.host = new Host({
      record: this.record,
      startWorker: () =>
        this.workers[this.workers.push(new Worker(this.script, { execArgv: [] })) - 1],
      publish: (changes) => {
        Object.assign(this.shown, changes);
        if (changes.table) this.onShow(changes.table);
      },
      notify: (notice) => this.notices.push(notice),
      report: (error) => this.errors.push(error),
    });
    this.host.open();
  }

  async close() {
    this.host.close();
    await this.record.close();
  }

  async restart() {
    await this.close();
    this.open();
  }

  get table() {
    return this.shown.table;
  }

  deal(game, options = infoOf(game).defaultOptions, more = {}) {
    return this.host.deal({ game, options, level: 'easy', cheats: false, deal: 1, ...more });
  }

  /** Returns the refusal, if any. */
  act(action) {
    const { id, revision } = this.table;
    return this.host.act({ id, revision, action }).refusal;
  }

  move(move) {
    return this.act({ type: 'move', move });
  }

  /** Does what the move box does. */
  type(text, selection = []) {
    return this.act(text ? { type: 'text', text, selection } : { type: 'continue', selection });
  }

  until(isSo) {
    return vi.waitUntil(isSo, { interval: 1, timeout: 100_000 });
  }

  /** Takes one step, by Random Card, Continue or lifting the curtain, and waits for it to be made. */
  async step() {
    const { phase, inInterval, revision } = this.table;
    if (phase === 'curtain') this.type('show');
    else this.type(phase === 'deciding' && !inInterval ? 'r' : '');
    await this.until(() => this.table.revision !== revision);
  }

  async playUntil(isThere) {
    while (!isThere(this.table)) await this.step();
  }

  playToEnd() {
    return this.playUntil(({ phase }) => phase === 'over');
  }

  statistics(game) {
    const filter = { game, period: 'all', level: null, unassisted: false };
    return this.record.statistics(filter, Date.now());
  }
}

export const isDeciding = ({ phase }) => phase === 'deciding';
