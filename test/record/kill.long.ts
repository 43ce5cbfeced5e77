import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { backupsIn, copyAsKilled, newFolder, open, sql } from './helpers.ts';
import { GAME, MOVES_A_GAME } from './samples.ts';

const KILLS = Number(process.env.PARLOUR_KILLS ?? 20);
const PLAYER = path.join(import.meta.dirname, 'endless-player.ts');

/** Returns the lines that the player had printed. */
async function playAndKill(folder, delay) {
  const env = { ...process.env, NODE_COMPILE_CACHE: path.join(folder, 'compiled') };
  const stdio = ['ignore', 'pipe', 'inherit'];
  const child = spawn(process.execPath, [PLAYER, folder], { env, stdio });
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), delay));
  await once(child, 'close');
  return output.trim().split('\n');
}

test(
  'a kill in a save, a backup or an opening loses no move and counts no game twice',
  { timeout: KILLS * 10_000 },
  async () => {
    const folder = newFolder();
    for (const delay of await fc.sample(fc.noBias(fc.nat(80)), { seed: 6, numRuns: KILLS })) {
      const lines = await playAndKill(folder, delay);
      expect(lines.filter((line) => !/^\d+$/.test(line))).toEqual([]);

      // A copy is examined, so that the next player meets the files as the kill left them.
      const { record, heard } = open(copyAsKilled(folder));
      const { deal, moves } = record.inProgress(GAME);
      const savedButNotShown = deal * MOVES_A_GAME + moves.length - Number(lines.at(-1));
      expect([0, 1]).toContain(savedButNotShown);
      expect(record.standings(GAME)[0].played).toBe(deal);
      expect(heard.notices).toEqual([]);
      await record.close();

      for (const backup of backupsIn(folder).filter((file) => file.endsWith('.db'))) {
        expect(sql(backup, 'PRAGMA integrity_check')).toBe('ok');
      }
    }
  },
);
