import fs from 'node:fs';
import { App } from '../e2e/support/app.ts';
import { pickFile, recordOf } from '../e2e/support/record.ts';
import { TABLES } from '../e2e/support/tables.ts';
import { DAN, DUCK, OWNER } from '../play/company.ts';
import { unfinishedIn } from './accounts.ts';
import { hasChoice, isBehindCurtain, isOver, playAt } from './play.ts';
import { analyse, tryPuzzle } from './studies.ts';

const WITH_DAN = [OWNER, DAN, DUCK];

async function playElsewhere(other) {
  await other.settings({ speed: 'instant', muted: true, pace: 'automatic' });
  await other.request('names', [{ guest: DAN.guest, name: 'Dan' }]);
  await playAt(
    other,
    { game: 'mickey-mantle', options: { seats: 3 }, seats: WITH_DAN },
    700,
    isOver,
  );
  await analyse(other);
  await tryPuzzle(other, 'mille-bornes', 'any');

  await playAt(other, TABLES['house rules'], 701, hasChoice(12));
  await playAt(other, { ...TABLES['three players'], seats: WITH_DAN }, 702, isBehindCurtain);
  await playAt(other, TABLES.Run, 1, ({ view }) => view.phase === 'shop');
  const { offers } = (await other.table()).view.run.shop;
  await other.move(`buy ${offers.findIndex(({ kind }) => kind === 'pack')}`);
}

/**
 * Plays on a second computer. Returns its unfinished games, and the way to merge its record: once
 * the first has begun later ones, behind which these then wait.
 */
export async function otherComputer() {
  const other = new App();
  await other.launch();
  await playElsewhere(other);
  const waiting = {};
  for (const { game } of await other.request('tiles'))
    waiting[game] = await unfinishedIn(other, game);
  await other.quit();

  async function mergeInto(app) {
    await pickFile(app, recordOf(other));
    await app.request('answer-restore', { id: (await app.request('restore')).id, way: 'merge' });
    fs.rmSync(other.folder, { recursive: true });
  }
  return { waiting, mergeInto };
}
