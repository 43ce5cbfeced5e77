import type { Worker } from 'node:worker_threads';
import type { AppState } from '../../shared/ipc.ts';
import type { Settings } from '../../shared/settings.ts';
import { Pool } from '../background/pool.ts';
import { Analyst } from '../learn/analyst.ts';
import { Ideas } from '../learn/ideas.ts';
import { Puzzles } from '../learn/puzzles/index.ts';
import { Reviews } from '../learn/reviews.ts';
import type { ScreenOwner, Services } from '../play/services.ts';
import { Tables } from '../play/tables.ts';
import { ExpertResults } from '../progress/expert-results.ts';
import { Today } from '../progress/today.ts';
import { Router } from './router.ts';
import { SettingsStore } from './settings.ts';

interface Surroundings extends Pick<Services, 'record' | 'notify' | 'report'> {
  startWorker(): Worker;
  publish(changes: Partial<AppState>): void;
}

/** Builds the features, and opens and closes them together. It needs no Electron. */
export class Core {
  readonly pool: Pool;
  readonly router: Router;
  readonly settings: SettingsStore;
  readonly tables: Tables;
  readonly reviews: Reviews;
  readonly puzzles: Puzzles;
  readonly ideas: Ideas;
  readonly services: Services;
  readonly today: Today;
  readonly expertResults: ExpertResults;
  private readonly analyst: Analyst;

  private readonly home: ScreenOwner = {
    enter: (show) => {
      this.tables.saved.noteSeated(null);
      this.pool.rest();
      show({ kind: 'home' });
    },
    leave() {},
  };

  constructor({ startWorker, publish, ...others }: Surroundings) {
    this.pool = new Pool(startWorker);
    this.settings = new SettingsStore(others.record, (settings) => publish({ settings }));
    this.router = new Router((screen) => {
      this.analyst.follow(screen);
      publish({ screen });
    });

    const services = { ...others, pool: this.pool, router: this.router, settings: this.settings };
    this.services = services;
    this.analyst = new Analyst(services);
    this.tables = new Tables(services);
    this.reviews = new Reviews(services, this.tables, this.analyst);
    this.puzzles = new Puzzles(services, this.tables);
    this.ideas = new Ideas(services, this.puzzles);
    this.today = new Today(others.record, this.puzzles);
    this.expertResults = new ExpertResults(services);
  }

  /** Takes up where the record left off: at launch, and after a restore. */
  open(): void {
    this.close();
    this.settings.load();
    this.analyst.open();
    void this.puzzles.verdicts.catchUp();
    if (!this.tables.reopen()) this.goHome();
  }

  /** Stops all play and background work, and leaves the record as it stands. */
  close(): void {
    this.router.leave();
    this.analyst.close();
    this.expertResults.stop();
    this.puzzles.verdicts.stop();
    this.pool.rest();
  }

  goHome(): void {
    this.router.go(this.home);
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings.change(changes);
    if (changes.paces || changes.speed) this.tables.current?.followPace();
  }
}
