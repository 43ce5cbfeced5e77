// From format 7 to 8: past Runs count toward Malatro's sets, as far as their last positions tell.

import type { Database } from 'better-sqlite3';
import { earnsFeats } from '../../../shared/record.ts';
import { rulesOf } from '../../games/index.ts';
import { makesSense } from '../../games/past.ts';
import { writeRow } from './checksums.ts';
import { soundRows } from './format-7.ts';
import { copyOfResult, parseGame, resultIn } from './games.ts';
import type { Row } from './statements.ts';

function addFeats(db: Database, row: Row): void {
  const { game, state, flags = [], ending } = parseGame(row) ?? {};
  const career = game && rulesOf(game).career;
  if (!career || !ending || !earnsFeats(flags) || !makesSense(rulesOf(game), state, true)) return;
  const feats = new Set([...(ending.feats ?? []), ...career.featsIn([{ state, events: [] }])]);
  if (feats.size === 0) return;

  const result = { ...resultIn(row), feats: [...feats].join(' ') };
  writeRow(db, 'games', { ...row, result: copyOfResult(result) });
  writeRow(db, 'results', { ...result, number: row.number });
}

export function toFormat8(db: Database): void {
  for (const row of soundRows(db, 'games')) addFeats(db, row);
}
