// What each release played and stored. These fixtures are never made again.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { ALL } from '../record/samples.ts';
import { Club } from '../table/club.ts';
import { playThrough } from './playthrough.ts';

const FIXTURES = path.join(import.meta.dirname, '..', 'fixtures');
const RELEASES = fs.readdirSync(FIXTURES).filter((name) => name.startsWith('release-'));

describe.each(RELEASES)('%s', (release) => {
  const fileOf = (name) => path.join(FIXTURES, release, name);
  const read = (name) => JSON.parse(fs.readFileSync(fileOf(name), 'utf8'));

  test.each(read('playthroughs.json'))('$game $options, deal $deal, replays alike', (frozen) => {
    expect(playThrough(frozen, (made) => frozen.moves[made])).toEqual(frozen);
  });

  describe.each(read('record.json'))('the record of $game', (frozen) => {
    const { game, history, inProgress } = frozen;

    test('has the same figures and history', () => {
      const club = new Club(fileOf('record.db'));
      const statistics = club.statistics(game);
      expect(statistics).toMatchObject(frozen.totals);
      expect(statistics.figures.map(({ value }) => value)).toEqual(frozen.figures);
      expect(club.record.highScore(game)).toBe(frozen.highScore);
      expect(club.record.history({ ...ALL, game }, Date.now(), 0).entries).toMatchObject(history);
    });

    test('resumes with its log and its Undo', () => {
      const club = new Club(fileOf('record.db'));
      club.host.resume(game);
      const { id, deal, legalMoves, log, view } = club.table;
      const events = log.map(({ event }) => event.type);
      expect({ id, deal, legalMoves, events }).toEqual(inProgress);
      expect(club.notices).toEqual([]);

      club.type('undo');
      expect(club.table.view).not.toEqual(view);
      club.type('redo');
      expect(club.table.view).toEqual(view);
    });

    test('opens every ended game in Review, through to its result', () => {
      const club = new Club(fileOf('record.db'));
      for (const { id, outcome } of history) {
        expect(club.host.openReview(id)).toBeNull();
        const { won, lastPosition } = club.shown.review;
        expect(lastPosition).toBe(club.record.find(id).moves.length);
        if (outcome !== 'uncounted') expect(won === true).toBe(outcome === 'won');
      }
    });
  });
});
