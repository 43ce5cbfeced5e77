import fs from 'node:fs';
import { KINDS } from './kill/kinds.ts';
import { expectNothingUndone, expectRecovery, expectWhole, NOTHING_STORED } from './kill/stored.ts';
import { dice } from '../support/dice.ts';
import { errorLogOf } from '../support/processes.ts';
import { expect, test } from '../support/test.ts';

const NAMES = Object.keys(KINDS);
const KILLS = Number(process.env.PARLOUR_KILLS ?? NAMES.length);

test(`${KILLS} kills lose nothing that was shown and count nothing twice`, async ({
  unlaunched: app,
}) => {
  test.setTimeout(KILLS * 30_000);
  const random = dice(Number(process.env.PARLOUR_SEED ?? 1));
  const kills = {};
  let [stored, shown] = [NOTHING_STORED, 0];

  for (let number = 1; number <= KILLS; number++) {
    const name = NAMES[(number - 1) % NAMES.length];
    const round = Math.floor((number - 1) / NAMES.length);
    await test.step(`kill ${number}: ${name}`, async () => {
      const occasion = { app, random, before: stored, number, round };
      const { after, positions = 0, isLate } = await KINDS[name](occasion);
      expectWhole(after);
      expectNothingUndone(stored, after);
      stored = after;
      shown += positions;
      const kind = isLate ? `just after ${name}` : name;
      kills[kind] = (kills[kind] ?? 0) + 1;
    });
    if (number % 25 === 0 || number === KILLS) {
      const kept = `${stored.games.length} games and ${stored.attempts.length} attempts stored`;
      console.log(`${number} kills: ${shown} positions shown, ${kept}`);
    }
  }

  console.log('Kills of each kind:', kills);
  expect(Object.keys(kills)).toEqual(expect.arrayContaining(NAMES));
  await expectRecovery(app, stored);
  expect(fs.existsSync(errorLogOf(app))).toBe(false);
});
