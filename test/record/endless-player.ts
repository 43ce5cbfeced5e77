// Plays on from the record in a folder until it is killed, and prints each move once it is saved.
import fs from 'node:fs';
import { flushCompileCache } from 'node:module';
import { ParlourRecord } from '../../electron/record/index.ts';
import { ended, GAME, MOVES_A_GAME, playing } from './samples.ts';

const STEPS_BETWEEN_QUITS = 15;
const print = (line) => fs.writeSync(1, `${line}\n`);
const listeners = { onNotice: (notice) => print(notice.code), onChange() {} };

// The next player starts sooner for this, and a kill would not leave time for it.
flushCompileCache();

for (;;) {
  const record = new ParlourRecord(process.argv[2], listeners);
  let game = record.inProgress(GAME) ?? playing({ deal: 0, moves: [] });
  for (let step = 0; step < STEPS_BETWEEN_QUITS; step++) {
    const { id, deal } = game;
    const moves = [...game.moves, '7C'];
    const over = moves.length === MOVES_A_GAME;
    game = over ? playing({ deal: deal + 1, moves: [] }) : { ...game, moves };
    record.save(over ? [ended('won', { id, deal, moves }), game] : [game]);
    print(record.trouble?.code ?? deal * MOVES_A_GAME + moves.length);
  }
  await record.close();
}
