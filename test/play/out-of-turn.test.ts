import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { games } from '../../electron/games/index.ts';
import { Club } from '../shell/club.ts';
import { BEN, CARA, DUCK, OWNER } from './company.ts';
import { allAt } from './paces.ts';

const rules = games['mille-bornes'];
const OPTIONS = { rules: 'standard', players: 6, first: 0 };
const HAZARD = 'play speed-limit on 2';

/** Seat 0 holds a Speed Limit, and `holder` the Right of Way. With no holder it is drawn last. */
function dealtWith(holder) {
  const { hands, drawPile } = rules.start(OPTIONS, 1);
  const deck = [...hands.flat(), ...drawPile];
  const put = (card, place) => {
    const from = deck.lastIndexOf(card);
    [deck[place], deck[from]] = [card, deck[place]];
  };
  put('right-of-way', deck.length - 1);
  put('speed-limit', 0);
  if (holder !== null) put('right-of-way', holder);
  return rules.start(OPTIONS, 1, deck);
}

/** A table at which the owner, in seat 0, is about to hit the car of seats 2 and 5. */
function beforeTheHit(seats, holder) {
  const club = new Club();
  club.core.changeSettings(allAt('stepped'));
  club.deal('mille-bornes', OPTIONS, { seats });
  const game = club.record.find(club.table.id);
  club.core.close();
  club.record.save([{ ...game, state: dealtWith(holder) }]);
  club.core.open();
  if (club.table.passing) club.type('show');
  club.move('draw');
  return club;
}

/** Collects what is shown to the owner or to everyone, without what differs between two records. */
function witness(club) {
  const start = club.table.revision;
  const seen = [];
  club.onShow = (table) => {
    if (!table.seat) seen.push({ ...table, id: null, revision: table.revision - start });
  };
  return seen;
}

describe('with several people', () => {
  const SEATS = [OWNER, DUCK, BEN, DUCK, DUCK, CARA];

  function letItGo(holder) {
    const club = beforeTheHit(SEATS, holder);
    const seen = witness(club);
    expect(club.move(HAZARD)).toBeNull();
    for (const seat of [2, 5]) {
      expect(club.table).toMatchObject({
        phase: 'curtain',
        toAct: 1,
        passing: { due: seat, isOutOfTurn: true },
      });
      club.type('show');
      expect(club.table.legalMoves).toEqual(seat === holder ? ['coup', 'pass'] : []);
      if (seat === holder) club.type('hint');
      expect(club.type(seat === holder ? 'pass' : '')).toBeNull();
    }
    expect(club.table).toMatchObject({ seat: null, phase: 'waiting', toAct: 1, canUndo: false });
    return seen;
  }

  test.each([2, 5])('a coup that seat %i passes up looks like no coup at all', (holder) => {
    expect(letItGo(holder)).toEqual(letItGo(null));
  });

  test('a coup gives the turn to its maker, with no second curtain', () => {
    const club = beforeTheHit(SEATS, 2);
    club.move(HAZARD);
    club.type('show');
    expect(club.move('coup')).toBeNull();
    expect(club.table).toMatchObject({ seat: 2, toAct: 2, passing: { isOutOfTurn: false } });
  });

  test('a look that has been had is not given again after a restart', async () => {
    const club = new Club();
    club.deal('mille-bornes', OPTIONS, { seats: SEATS, deal: dealWithLimit() });
    club.type('show');
    for (const move of ['draw', HAZARD]) expect(club.move(move)).toBeNull();
    club.type('show');
    club.type(club.table.legalMoves.length > 0 ? 'pass' : '');
    await club.restart();
    expect(club.table).toMatchObject({ phase: 'curtain', passing: { due: 5 }, canUndo: false });
  });
});

function dealWithLimit(deal = 1) {
  return rules.start(OPTIONS, deal).hands[0].includes('speed-limit')
    ? deal
    : dealWithLimit(deal + 1);
}

test('a computer that is asked answers within the same change', () => {
  const club = beforeTheHit([OWNER, DUCK, DUCK, DUCK, DUCK, DUCK], 5);
  const seen = witness(club);
  club.move(HAZARD);
  expect(seen).toMatchObject([
    { toAct: 5, fresh: [{ type: 'played' }, { type: 'coup' }, { type: 'drew' }] },
  ]);
  expect(club.record.find(club.table.id).moves.slice(-2)).toEqual([HAZARD, 'coup']);
});

test.each([
  ['is illegal', () => 'nonsense'],
  ['throws', () => JSON.parse('nonsense')],
])('an answer that %s is reported, and a legal one is given as quickly', (_, choose) => {
  const club = beforeTheHit([OWNER, DUCK, DUCK, DUCK, DUCK, DUCK], 5);
  const chooseMove = vi.spyOn(rules, 'chooseMove').mockImplementation(choose);
  onTestFinished(() => chooseMove.mockRestore());
  club.move(HAZARD);
  expect(club.record.find(club.table.id).moves.slice(-2)).toEqual([HAZARD, 'coup']);
  expect(club.errors.splice(0)).toMatchObject([{ message: expect.stringContaining('nonsense') }]);
});
