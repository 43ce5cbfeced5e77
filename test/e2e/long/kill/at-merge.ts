import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { copyDatabase } from '../../../../electron/record/store/files.ts';
import { ended } from '../../../record/samples.ts';
import { App } from '../../support/app.ts';
import { errorLogOf } from '../../support/processes.ts';
import { backupsOf, pickFile, recordOf, store } from '../../support/record.ts';
import { expect } from '../../support/test.ts';
import { expectNothingUndone, expectRecovery, expectWhole, readStored } from './stored.ts';
import { pidOf, strike } from './witness.ts';

/** Enough for a merge to last while it is aimed at, under numbers that the player never deals. */
const THEIRS = Array.from({ length: 2000 }, (_, index) => ended('won', { deal: 4e9 + index }));
/** The first kill comes early, to be sure of the middle. Later ones may also follow the commit. */
const [FIRST_WITHIN_MS, LATER_WITHIN_MS] = [20, 200];

function otherRecordBeside(app) {
  const other = { folder: path.join(app.folder, 'other') };
  if (!fs.existsSync(other.folder)) {
    fs.mkdirSync(other.folder);
    store(other, THEIRS);
  }
  return recordOf(other);
}

async function answerToOffer(app, file) {
  await pickFile(app, file);
  return { id: (await app.request('restore')).id, way: 'merge' };
}

async function killInMerge(app, file, delay) {
  const [answer, pid] = [await answerToOffer(app, file), await pidOf(app)];
  // No reply comes while main is merging, and none after the kill.
  app.page
    .evaluate((one) => window.parlour.request('answer-restore', one), answer)
    .catch(() => null);
  // The merge begins as soon as its backup has a name.
  await expect.poll(() => backupsOf(app, 'before-merge').length, { intervals: [2] }).toBe(1);
  await sleep(delay);
  await strike(app, pid);
}

/** Returns what is stored, and how many games that has gained. */
function expectBothWhole(app, before) {
  const stored = readStored(app);
  expectWhole(stored);
  expectNothingUndone(before, stored);
  return { stored, merged: stored.games.length - before.games.length };
}

/** A kill in a Merge. It falls on a copy of the record, which would else soon be slow to check. */
export async function atMerge({ app, random, before, round }) {
  const file = otherRecordBeside(app);
  const twin = new App();
  try {
    copyDatabase(recordOf(app), recordOf(twin));
    await twin.launch();
    await killInMerge(twin, file, random.below(round === 0 ? FIRST_WITHIN_MS : LATER_WITHIN_MS));
    const { stored, merged } = expectBothWhole(twin, before);
    expect([0, THEIRS.length], 'none or all are merged').toContain(merged);

    await expectRecovery(twin, stored);
    // Until it has been done in full once, and then once more.
    for (let times = merged === 0 ? 2 : 1; times > 0; times--) {
      await twin.request('answer-restore', await answerToOffer(twin, file));
    }
    await twin.kill();
    expect(expectBothWhole(twin, before).merged).toBe(THEIRS.length);
    expect(twin.errors).toEqual([]);
    expect(fs.existsSync(errorLogOf(twin))).toBe(false);
    return { after: before, isLate: merged > 0 };
  } finally {
    await twin.quit();
    fs.rmSync(twin.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
