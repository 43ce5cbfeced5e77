import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, vi } from 'vitest';
import { ParlourRecord } from '../../electron/record/index.ts';
import { Core } from '../../electron/shell/core.ts';
import { infoOf } from '../../shared/games/index.ts';
import { WORKER } from '../record/helpers.ts';

/** The app's core with a real record and real workers, and all that it has shown. */
export class Club {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-table-'));
  shown = {};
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
    this.core.changeSettings({ speed: 'instant' });
    onTestFinished(async () => {
      await this.close();
      fs.rmSync(this.folder, { recursive: true });
      expect(this.errors).toEqual([]);
    });
  }

  open() {
    this.record = new ParlourRecord(this.folder, { onNotice: () => null, onChange: () => null });
    this.core = new Core({
      record: this.record,
      startWorker: () =>
        this.workers[this.workers.push(new Worker(this.script, { execArgv: [] })) - 1],
      publish: (changes) => {
        Object.assign(this.shown, changes);
        if (changes.screen?.kind === 'table') this.onShow(changes.screen);
      },
      notify: (notice) => this.notices.push(notice),
      report: (error) => this.errors.push(error),
    });
    this.core.open();
  }

  async close() {
    this.core.close();
    await this.record.close();
  }

  async restart() {
    await this.close();
    this.open();
  }

  screenIf(kind) {
    return this.shown.screen.kind === kind ? this.shown.screen : null;
  }

  get table() {
    return this.screenIf('table');
  }

  get review() {
    return this.screenIf('review');
  }

  get exercise() {
    return this.screenIf('exercise');
  }

  deal(game, options = infoOf(game).defaultOptions, more = {}) {
    return this.core.tables.deal({ game, options, level: 'easy', cheats: false, deal: 1, ...more });
  }

  /** Does what Continue does. */
  resume(game) {
    return this.core.tables.resume(this.core.tables.saved.toContinue(game));
  }

  /** Expert's result at a daily deal, which is the one on the table unless another is given. */
  expertResult(daily = 'daily', inPlay = this.core.tables.current.inPlay) {
    const { game, daily: day } = inPlay.header;
    return this.core.expertResults.resultFor({ game, daily, day }, inPlay);
  }

  /** Returns the refusal, if any. */
  act(action) {
    const { id, revision = 0 } = this.shown.screen;
    return this.core.router.owner.act({ id, revision, action }).refusal;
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
