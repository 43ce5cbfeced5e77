import { expect, test } from 'vitest';
import { playing } from '../record/samples.ts';
import { Club } from './club.ts';
import { almostWon, onward } from './runs.ts';

const RUNS = { game: 'malatro', period: 'all', level: null, unassisted: false };

function clubAtAWin() {
  const club = new Club();
  club.record.save([playing(almostWon())]);
  club.host.resume('malatro');
  expect(club.host.encore(club.table.id)).toMatchObject({ code: 'no-encore' });
  club.move(onward(club.table.view));
  expect(club.table).toMatchObject({ won: true, hasEncore: true });
  return club;
}

test('Endless is a game apart, and the win before it stands whatever follows', () => {
  const club = clubAtAWin();
  const won = club.table.id;
  expect(club.host.encore(won)).toBeNull();
  expect(club.table).toMatchObject({ marks: ['endless'], counts: false, deal: 1, won: null });
  expect(club.host.encore(won)).toMatchObject({ code: 'moved-on' });

  club.act({ type: 'concede' });
  expect(club.table).toMatchObject({ phase: 'over', won: false, hasEncore: false });
  expect(club.statistics('malatro')).toMatchObject({ played: 1, won: 1, streak: { current: 1 } });
  expect(club.record.history(RUNS, Date.now(), 0).entries).toMatchObject([
    { outcome: 'uncounted', watched: false, marks: ['endless', 'conceded'] },
    { id: won, outcome: 'won', marks: [] },
  ]);
});

test('Endless outlasts a restart, and Undo stops where it began', async () => {
  const club = clubAtAWin();
  club.host.encore(club.table.id);
  expect(club.table.canUndo).toBe(false);
  club.move('collect');
  expect(club.table.canUndo).toBe(false);
  club.move('reroll');
  const { id, view } = club.table;

  await club.restart();
  expect(club.table).toMatchObject({ id, view });
  expect(club.notices).toEqual([]);
  expect(club.act({ type: 'undo' })).toBeNull();
  expect(club.act({ type: 'undo' })).toMatchObject({ code: 'nothing-to-undo' });
  expect(club.table.view.phase).toBe('shop');
});

test('the review of Endless opens where it began, and judges only what came after', () => {
  const club = clubAtAWin();
  club.host.encore(club.table.id);
  for (const move of ['collect', 'begin']) club.move(move);
  club.act({ type: 'concede' });

  expect(club.host.openReview(club.table.id)).toBeNull();
  const { position, lastPosition } = club.shown.review;
  expect(club.shown.review).toMatchObject({ won: null, decisionCount: 1 });
  expect(lastPosition - position).toBe(2);
  club.host.tryFromReview();
  expect(club.table).toMatchObject({ practice: true, marks: ['endless'] });
});
