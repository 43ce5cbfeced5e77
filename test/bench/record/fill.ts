import { createHash } from 'node:crypto';
import { ParlourRecord } from '../../../electron/record/index.ts';
import { LEVELS } from '../../../shared/contract.ts';
import { infoOf } from '../../../shared/games/index.ts';
import { ended, NOW } from '../../record/samples.ts';

const BATCH = 1000;
const OUTCOMES = ['won', 'lost', 'lost', 'won', 'abandoned'];
const BODY = { moves: Array(55).fill('10C'), state: 'x'.repeat(1000) };

function storedGame(game, index) {
  const { defaultOptions: options, figures } = infoOf(game);
  const score = (index * 7919) % 5000;
  const level = LEVELS[index % LEVELS.length];
  const stored = ended(OUTCOMES[index % OUTCOMES.length], {
    ...BODY,
    id: createHash('md5').update(String(index)).digest('hex'),
    game,
    options,
    score,
    deal: index,
    level,
    endedAt: NOW - 600_000 * (100_000 - index),
    tallies: Object.fromEntries(figures.map(({ tally }) => [tally, score])),
  });
  const opponents = [[level, stored.ending.outcome === 'won' ? 'ahead' : 'behind']];
  return { ...stored, ending: { ...stored.ending, opponents } };
}

export const openRecord = (folder) => new ParlourRecord(folder, { onNotice() {}, onChange() {} });

/** Records filled from the same numbers share those games. */
export async function fill(folder, game, size, from = 0) {
  const record = openRecord(folder);
  for (let first = from; first < from + size; first += BATCH) {
    record.save(Array.from({ length: BATCH }, (_, index) => storedGame(game, first + index)));
  }
  await record.close();
}
