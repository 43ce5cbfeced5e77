import { expect, test } from 'vitest';
import { careerIn, withRecaps } from '../../electron/progress/career.ts';
import { playing } from '../record/samples.ts';
import { Club } from '../shell/club.ts';
import { almostWon, onward } from '../progress/runs.ts';

const RUNS = { game: 'malatro', period: 'all', level: null, unassisted: false };

function clubAtAWin() {
  const club = new Club();
  club.record.save([playing(almostWon())]);
  club.resume('malatro');
  expect(club.table.offersEndless).toBe(false);
  club.move(onward(club.table.view));
  expect(club.table).toMatchObject({ won: true, offersEndless: true });
  return club;
}

test('Endless is a game apart, and the win before it stands whatever follows', () => {
  const club = clubAtAWin();
  const won = club.table.id;
  expect(club.core.tables.startEndless(won)).toBeNull();
  expect(club.table).toMatchObject({ flags: ['endless'], counts: false, deal: 1, won: null });
  expect(club.core.tables.startEndless(won)).toMatchObject({ code: 'game-in-progress' });

  club.act({ type: 'concede' });
  expect(club.table).toMatchObject({ phase: 'over', won: false, offersEndless: false });
  expect(club.statistics('malatro')).toMatchObject({ played: 1, won: 1, streak: { current: 1 } });
  expect(club.record.history(RUNS, Date.now(), 0).entries).toMatchObject([
    { outcome: 'uncounted', watched: false, flags: ['endless', 'conceded'] },
    { id: won, outcome: 'won', flags: [] },
  ]);
});

test('Endless can be typed on the ending, where no other move is taken', () => {
  const club = clubAtAWin();
  expect(club.type('begin')).toMatchObject({ code: 'game-over' });
  expect(club.type('Endless')).toBeNull();
  expect(club.table.flags).toEqual(['endless']);
});

test('the history offers Endless once, and never at the cost of a game in progress', () => {
  const club = clubAtAWin();
  const { id } = club.table;
  const isOffered = () =>
    withRecaps(club.record, club.record.history(RUNS, Date.now(), 0)).entries.some(
      ({ offersEndless }) => offersEndless,
    );
  club.deal('malatro');
  expect(isOffered()).toBe(true);
  expect(club.core.tables.startEndless(id)).toMatchObject({ code: 'game-in-progress' });

  club.act({ type: 'concede' });
  expect(club.core.tables.startEndless(id)).toBeNull();
  club.act({ type: 'concede' });
  expect(isOffered()).toBe(false);
  expect(club.core.tables.startEndless(id)).toMatchObject({ code: 'no-endless' });
});

test('what the player met in Endless is kept when Demo takes over', () => {
  const club = clubAtAWin();
  const before = careerIn(club.record, 'malatro');
  club.core.tables.startEndless(club.table.id);
  for (const move of ['collect', 'begin', 'begin']) club.move(move);
  const after = careerIn(club.record, 'malatro');
  club.act({ type: 'demo', on: true });
  expect(after).not.toEqual(before);
  expect(careerIn(club.record, 'malatro').shelves).toEqual(after.shelves);
});

test('Endless outlasts a restart, and Undo stops where it began', async () => {
  const club = clubAtAWin();
  club.core.tables.startEndless(club.table.id);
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
  club.core.tables.startEndless(club.table.id);
  for (const move of ['collect', 'begin']) club.move(move);
  club.act({ type: 'concede' });

  expect(club.core.reviews.open(club.table.id)).toBeNull();
  const { position, lastPosition } = club.review;
  expect(club.review).toMatchObject({ won: null, decisionCount: 1 });
  expect(lastPosition - position).toBe(2);
  club.core.reviews.tryFromHere();
  expect(club.table).toMatchObject({ practice: true, flags: ['endless'] });
});
