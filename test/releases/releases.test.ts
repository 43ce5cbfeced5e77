// What each release played and stored. These fixtures are never made again.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { careerIn } from '../../electron/progress/career.ts';
import { resumeGame } from '../../electron/play/resume.ts';
import { ALL } from '../record/samples.ts';
import { Club } from '../shell/club.ts';
import { gistOfCareer } from './accounts.ts';
import { playThrough } from './playthrough.ts';
import { allAt } from '../play/paces.ts';

const FIXTURES = path.join(import.meta.dirname, '..', 'fixtures');
const RELEASES = fs.readdirSync(FIXTURES).filter((name) => name.startsWith('release-'));

/** The first three releases had other names for these. */
const withTodaysNames = (json) =>
  json.replaceAll('"marks"', '"flags"').replace('"dailyMarks"', '"expertResults"');

function expectToResume(club, game, frozen) {
  club.resume(game);
  const { log } = club.table;
  expect({ ...club.table, events: log.map(({ event }) => event.type) }).toMatchObject(frozen);
  expect(club.notices).toEqual([]);
}

function expectToUndo(club) {
  const { view } = club.table;
  expect(club.type('undo')).toBeNull();
  expect(club.table.view).not.toEqual(view);
  club.type('redo');
  expect(club.table.view).toEqual(view);
}

describe.each(RELEASES)('%s', (release) => {
  const fileOf = (name) => path.join(FIXTURES, release, name);
  const read = (name) => JSON.parse(withTodaysNames(fs.readFileSync(fileOf(name), 'utf8')));

  test.each(read('playthroughs.json'))('$game $options, deal $deal, replays alike', (frozen) => {
    expect(playThrough(frozen, (made) => frozen.moves[made])).toMatchObject(frozen);
  });

  describe.each(read('record.json'))('the record of $game', (frozen) => {
    const { game, history, inProgress, waiting } = frozen;

    test('has the same figures and history', () => {
      const club = new Club(fileOf('record.db'));
      const statistics = club.statistics(game);
      expect(statistics).toMatchObject(frozen.totals);
      // Later releases may add figures, after these.
      const figures = statistics.figures.slice(0, frozen.figures.length);
      expect(figures.map(({ value }) => value)).toEqual(frozen.figures);
      expect(club.record.highScore(game)).toBe(frozen.highScore);
      // An older coach's accuracy is on another scale, and is not shown until the game is judged again.
      expect(club.record.history({ ...ALL, game }, Date.now(), 0).entries).toMatchObject(
        history.map((entry) => ({ ...entry, accuracy: null })),
      );
    });

    test('resumes with its log and its Undo', () => {
      const club = new Club(fileOf('record.db'));
      expectToResume(club, game, inProgress);
      expectToUndo(club);
    });

    test.runIf(waiting)('then resumes the game that a Merge brought', () => {
      const club = new Club(fileOf('record.db'));
      club.resume(game);
      if (club.table.phase === 'curtain') club.type('show');
      club.act({ type: 'concede' });
      expectToResume(club, game, waiting);
      // A Merge does not bring who last saw their cards, so that move is nobody's to take back.
      if (waiting.phase === 'curtain') expect(club.type('undo').code).toBe('not-yours-to-undo');
      else expectToUndo(club);
    });

    test('opens every ended game in Review, through to its result', () => {
      const club = new Club(fileOf('record.db'));
      for (const { id, outcome, accuracy } of history) {
        expect(club.core.reviews.open(id)).toBeNull();
        const { won, lastPosition } = club.review;
        expect(lastPosition).toBe(club.record.find(id).moves.length);
        if (outcome !== 'uncounted') expect(won === true).toBe(outcome === 'won');
        if (accuracy) expect(club.record.analysisOf(id).judgements).not.toEqual([]);
      }
    });
  });

  // The first two releases froze none.
  describe.runIf(fs.existsSync(fileOf('keepsakes.json')))('what is kept besides games', () => {
    const open = () => [new Club(fileOf('record.db')), read('keepsakes.json')];

    test('the settings and the guests', () => {
      const [club, { settings, guests }] = open();
      // Release 3 still had one pace for the games without their own.
      const { pace, ...others } = settings;
      const paces = { ...(pace && allAt(pace).paces), ...settings.paces };
      expect(club.core.settings.current).toMatchObject({ ...others, paces });
      expect(club.record.guests()).toEqual(guests);
    });

    test('the puzzle ratings', () => {
      const [club, { puzzles }] = open();
      expect(puzzles.map(({ game }) => club.core.puzzles.standing(game))).toMatchObject(puzzles);
    });

    test('the decks, the stakes and the Collection', () => {
      const [club, { career }] = open();
      expect(gistOfCareer(careerIn(club.record, 'malatro'))).toEqual(career);
    });

    test('the marks of the daily deals, which Expert need not play again', async () => {
      const [club, { expertResults }] = open();
      for (const { id, ...mark } of expertResults) {
        const played = resumeGame(club.record.find(id));
        expect(await club.expertResult(mark.daily, played)).toMatchObject(mark);
      }
      expect(club.workers).toEqual([]);
    });
  });
});
