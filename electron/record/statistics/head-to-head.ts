import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { CHARACTER_IDS, characterSeat } from '../../../shared/characters.ts';
import { LEVELS } from '../../../shared/contract.ts';
import { guestIdSchema, namesakes } from '../../../shared/people.ts';
import { opponentsSchema, type Finish } from '../../../shared/record.ts';
import type { Occupant } from '../../../shared/seats.ts';
import type { HeadToHead } from '../../../shared/statistics.ts';
import { guestsIn } from '../store/guests.ts';
import { PLAYED, type Selection } from './results.ts';
import { parseColumn, statement } from '../store/statements.ts';

/** Undoes `keyOf`. Null for a key that this release does not know. */
function occupantOf(key: string): Occupant | null {
  if (v.is(guestIdSchema, key)) return { kind: 'person', guest: key };
  const character = CHARACTER_IDS.find((id) => id === key);
  if (character) return characterSeat(character);
  const level = LEVELS.find((one) => one === key);
  return level ? { kind: 'computer', level } : null;
}

/** Guests, then characters, then plain computers from Easy up. */
function rankOf(who: Occupant): number {
  if (who.kind === 'person') return 0;
  return who.character ? 1 : 2 + LEVELS.indexOf(who.level);
}

const gamesIn = (finishes: HeadToHead['finishes']) =>
  Object.values(finishes).reduce((sum, count) => sum + count);

export function headToHeadOf(db: Database, { where, parameters }: Selection): HeadToHead[] {
  const sql = `SELECT meetings, count(*) AS count FROM results
               WHERE ${where} AND ${PLAYED} AND meetings IS NOT NULL GROUP BY meetings`;
  const kinds = statement<{ meetings: unknown; count: number }>(db, sql).all(parameters);
  const sameAs = namesakes(guestsIn(db));
  const counts = new Map<string, Record<Finish, number>>();
  for (const { meetings, count } of kinds) {
    const parsed = parseColumn(meetings);
    for (const [met, finish] of v.is(opponentsSchema, parsed) ? parsed : []) {
      const key = sameAs.get(met) ?? met;
      const so = counts.get(key) ?? { ahead: 0, behind: 0, tied: 0, 'won-with': 0, 'lost-with': 0 };
      counts.set(key, { ...so, [finish]: so[finish] + count });
    }
  }
  return [...counts]
    .flatMap(([key, finishes]) => {
      const who = occupantOf(key);
      return who ? [{ who, finishes }] : [];
    })
    .sort((a, b) => rankOf(a.who) - rankOf(b.who) || gamesIn(b.finishes) - gamesIn(a.finishes));
}
