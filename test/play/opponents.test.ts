import { expect, test } from 'vitest';
import { opponentsAt } from '../../electron/play/opponents.ts';
import { ALL, computerAt, guestNamed, OWNER, seatOf } from '../record/samples.ts';
import { Club } from '../shell/club.ts';

const ANN = seatOf({ id: 'ann' });
const [EASY, FOX] = [computerAt('easy'), computerAt('expert', 'fox')];

function met(seats, scores, winners, more = {}) {
  const resultOf = (seat) => ({ won: winners.includes(seat), score: scores[seat] });
  const won = winners.includes(seats.indexOf(OWNER));
  return opponentsAt({ seats, won, resultOf, ...more }).map((meeting) => meeting.join(' '));
}

test('between two who did not win, the better score is ahead', () => {
  const seats = [ANN, OWNER, FOX];
  expect(met(seats, [5, 2, 0], [2], { lowestWins: true })).toEqual(['ann ahead', 'fox behind']);
  expect(met(seats, [5, 2, 9], [2])).toEqual(['ann behind', 'fox behind']);
  expect(met(seats, [2, 2, 9], [2])).toEqual(['ann tied', 'fox behind']);
});

test('a winner is ahead whatever the scores, and a shared win is a tie', () => {
  expect(met([OWNER, ANN, FOX], [1, 1, 9], [0, 1])).toEqual(['ann tied', 'fox ahead']);
});

test('plain computers of one level count once, as the best of them', () => {
  expect(met([OWNER, EASY, EASY, FOX], [5, 6, 1, 9], [3])).toEqual(['easy behind', 'fox behind']);
});

test('a partner is no rival', () => {
  expect(met([EASY, ANN, FOX, OWNER], [1, 9, 1, 9], [1, 3], { teams: 2 })).toEqual([
    'easy ahead',
    'fox ahead',
    'ann won-with',
  ]);
});

test('conceding puts the owner behind, whatever the scores', () => {
  expect(met([OWNER, FOX], [9, 1], [], { resultOf: null })).toEqual(['fox behind']);
});

test('a game that is played out goes into the head-to-head results', async () => {
  const club = new Club();
  club.deal('mickey-mantle');
  await club.playToEnd();
  const { won, lost, headToHead } = club.statistics('mickey-mantle');
  expect(headToHead).toMatchObject([
    { who: { level: 'easy' }, finishes: { ahead: won, behind: lost } },
  ]);
});

test('the owner’s seat alone counts, and a game without them not at all', async () => {
  const club = new Club();
  const ann = guestNamed('Ann');
  club.record.saveGuest(ann);
  const options = { seats: 3 };
  club.deal(ALL.game, options, { seats: [seatOf(ann), EASY, EASY] });
  await club.playToEnd();
  expect(club.statistics(ALL.game)).toMatchObject({ played: 0, abandoned: 0, headToHead: [] });

  const duck = computerAt('easy', 'duck');
  club.deal(ALL.game, options, { seats: [duck, OWNER, computerAt('normal')], deal: 2 });
  await club.playToEnd();
  const [duckLeft, ownLeft] = club.table.view.counts;
  const { headToHead, ...statistics } = club.statistics(ALL.game);
  expect(statistics).toMatchObject({
    played: 1,
    meanScore: ownLeft,
    byLevel: [{ level: 'mixed' }],
  });
  expect(headToHead[0]).toMatchObject({
    who: duck,
    finishes: { ahead: Number(ownLeft < duckLeft), behind: Number(ownLeft > duckLeft) },
  });
});
