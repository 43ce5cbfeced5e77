import { describe, expect, test } from 'vitest';
import { ladderIn } from '../../electron/progress/ladder.ts';
import { infoOf } from '../../shared/games/index.ts';
import { isOpen, nextRung, rungAt, rungRequest, RUNGS } from '../../shared/ladder.ts';
import { keyOf } from '../../shared/seats.ts';
import { mergeInto, open } from '../record/helpers.ts';
import { analysed, ended } from '../record/samples.ts';
import { Club } from '../shell/club.ts';

describe.each(['mickey-mantle', 'mille-bornes'])('the ladder of %s', (game) => {
  function contest(rung, outcome, fields = {}) {
    const { options, seats } = rungRequest(game, rung);
    const played = ended(outcome, { game, options, seats, ...fields });
    const opponents = seats.slice(1).map((one) => [keyOf(one), 'ahead']);
    return { ...played, ending: { ...played.ending, opponents } };
  }

  function recordOf(games) {
    const { record } = open();
    record.save(games);
    return record;
  }

  test('each rung is a table of its own, with a habit of its own', () => {
    const club = new Club();
    const rungs = [...Array(RUNGS).keys()];
    const dealt = rungs.map((rung) => {
      club.core.tables.deal(rungRequest(game, rung));
      return rungAt(club.table);
    });
    expect(dealt).toEqual(rungs);
    const styles = Object.values(infoOf(game).styles(infoOf(game).ladder));
    expect(new Set(styles.map(({ code }) => code)).size).toBe(RUNGS);
  });

  test('a win opens the next rung, and a loss costs nothing', () => {
    const ladder = ladderIn(recordOf([contest(0, 'won'), contest(0, 'lost')]), game);
    expect(ladder).toEqual([1, 0, 0, 0, 0, 0, 0, 0]);
    expect([nextRung(ladder), isOpen(ladder, 1), isOpen(ladder, 2)]).toEqual([1, true, false]);
  });

  test.each(['hints', 'undo', 'cheats', 'seen'])('a win with %s climbs nothing', (flag) => {
    expect(nextRung(ladderIn(recordOf([contest(0, 'won', { flags: [flag] })]), game))).toBe(0);
  });

  test.each([
    [79, 1],
    [79.6, 2],
    [91, 2],
    [92, 3],
  ])('a win with an accuracy of %d has %i stars', (accuracy, stars) => {
    const [won, lost] = [contest(2, 'won'), contest(2, 'lost')];
    const record = recordOf([won, lost, contest(2, 'won')]);
    record.saveAnalysis(won.id, analysed(accuracy));
    record.saveAnalysis(lost.id, analysed(100));
    expect(ladderIn(record, game)[2]).toBe(stars);
  });

  test('a Merge keeps the rungs of both records', async () => {
    const record = recordOf([contest(0, 'won')]);
    await mergeInto(record, recordOf([contest(1, 'won')]));
    expect(nextRung(ladderIn(record, game))).toBe(2);
  });
});
