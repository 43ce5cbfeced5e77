import { describe, expect, test } from 'vitest';
import { requestLike } from '../../shared/table.ts';
import { Club } from '../shell/club.ts';
import { BEN, CARA, DAN, DUCK, handsIn, isChoiceOf, isCurtainFor, OWNER } from './company.ts';
import { allAt } from './paces.ts';

const SEVENS = { computers: 2, first: 0 };
const TEAMS = { rules: 'standard', players: 4, first: 0 };

function seated(seats, game = 'mickey-mantle', options = SEVENS, more = {}) {
  const club = new Club();
  expect(club.deal(game, options, { seats, ...more })).toBeNull();
  return club;
}

const stored = (club) => club.record.find(club.table.id);
const codeOf = (refusal) => refusal?.code;

function expectNothingOnShow(club) {
  const { view, seat, legalMoves, hint, game } = club.table;
  expect({ seat, legalMoves, hint }).toEqual({ seat: null, legalMoves: [], hint: null });
  expect(handsIn(view)).toEqual([]);
  expect(handsIn(club.core.tables.score(game).view)).toEqual([]);
}

/** The person in the seat has just made a choice, and the curtain is down for another. */
async function afterTurnOf(club, seat) {
  await club.playUntil(isChoiceOf(seat));
  const before = club.table;
  await club.playUntil(({ phase }) => phase === 'curtain');
  return before;
}

describe('the curtain', () => {
  test.each([
    ['mickey-mantle', SEVENS, [OWNER, BEN, DUCK]],
    ['mille-bornes', { ...TEAMS, length: 'race' }, [BEN, OWNER, DAN, CARA]],
  ])(
    'in %s, shows a hand only from its asking to the end of its turn',
    async (game, options, seats) => {
      const club = seated(seats, game, options);
      const lifted = new Set();
      let before = club.table;
      club.onShow = (table) => {
        if (table.phase === 'over') return;
        expect(handsIn(table.view)).toEqual(table.seat === null ? [] : [table.seat]);
        if (table.seat !== null) expect(table.seat).toBe(table.passing.due);
        if (table.seat !== null && table.seat !== before.seat) {
          expect(before).toMatchObject({ phase: 'curtain', passing: { due: table.seat } });
          lifted.add(seats[table.seat]);
        }
        before = table;
      };
      await club.playToEnd();
      expect(lifted).toEqual(new Set(seats.filter((one) => one !== DUCK)));
      expect(club.table).toMatchObject({ seat: null, counts: true, flags: ['guests'] });
      expect(club.table.winners.includes(seats.indexOf(OWNER))).toBe(club.table.won);
    },
  );

  test('gives nothing to Enter, a move, a hint or Concede', () => {
    const club = seated([OWNER, BEN, DUCK], 'mickey-mantle', SEVENS, { cheats: true });
    for (const text of ['', 'done', '7C', '2H', 'r', 'hint']) {
      expect(codeOf(club.type(text))).toBe('curtain-down');
    }
    expect(codeOf(club.move('7C'))).toBe('curtain-down');
    expect(codeOf(club.act({ type: 'concede' }))).toBe('nobody-looking');
    expectNothingOnShow(club);

    club.type('show');
    expect(handsIn(club.table.view)).toEqual([0, 1, 2]);
    expect(codeOf(club.type('show'))).toBe('no-curtain');
  });

  test.each(
    Object.entries({
      'a restart': (club) => club.restart(),
      'a reload': (club) => club.core.tables.current.dropCurtain(),
      'Home and back'(club) {
        club.core.goHome();
        expect(handsIn(club.core.tables.score('mille-bornes').view)).toEqual([]);
        club.resume('mille-bornes');
      },
    }),
  )('comes down on a hand and its hint at %s', async (_name, interrupt) => {
    const club = seated([OWNER, BEN], 'mille-bornes', { rules: 'jamb' });
    await club.playUntil(isChoiceOf(1));
    const { view } = club.table;
    club.type('hint');
    await interrupt(club);
    expect(club.table).toSatisfy(isCurtainFor(1));
    expectNothingOnShow(club);
    club.type('show');
    expect(club.table.view).toEqual(view);
  });

  test('lets a move be seen to land, and then falls by itself', async () => {
    const club = seated([OWNER, BEN, DUCK]);
    await club.playUntil(isChoiceOf(0));
    club.core.changeSettings({ speed: 'fast' });
    club.type('r');
    expect(club.table).toMatchObject({ seat: 0, phase: 'automatic', legalMoves: [] });
    await club.until(() => isCurtainFor(1)(club.table));
  });

  test('stays up for a draw and for the turn that a safety gives', async () => {
    const club = seated([OWNER, BEN], 'mille-bornes', { rules: 'standard' });
    const safetyIn = ({ legalMoves }) =>
      legalMoves.find((move) => /^play (right|extra|driv|punc)/.test(move));
    await club.playUntil(safetyIn);
    const { seat } = club.table;
    club.move(safetyIn(club.table));
    expect(club.table).toMatchObject({ seat, legalMoves: ['draw'] });
  });

  test('leaves a skip to the person skipped, at any pace', async () => {
    const club = seated([OWNER, BEN, CARA]);
    club.core.changeSettings(allAt('automatic'));
    await club.playUntil(({ legalMoves }) => legalMoves.includes('skip'));
    expect(club.table.phase).toBe('waiting');
  });

  test('points each person to what has happened since their last turn', async () => {
    const club = seated([OWNER, BEN, CARA]);
    const news = () =>
      club.table.log.slice(club.table.passing.newsFrom).map(({ event }) => event.seat);
    await club.playUntil(isCurtainFor(1));
    expect(news()).toEqual([0]);
    await club.playUntil(isCurtainFor(0));
    expect(news()).toEqual([1, 2]);
    await club.playUntil(isCurtainFor(1));
    await club.restart();
    expect(news()).toEqual([2, 0]);
  });

  test('leaves the score between hands open to all, for anyone to deal', async () => {
    const club = seated([BEN, OWNER], 'mille-bornes', { rules: 'jamb' });
    await club.playUntil(({ view }) => view.phase.name === 'between-hands');
    expect(club.table).toMatchObject({
      seat: null,
      phase: 'deciding',
      legalMoves: ['next'],
      canUndo: false,
    });
    expect(handsIn(club.table.view)).toEqual([]);
    expect(club.type('')).toBeNull();
    expect(club.table).toSatisfy(isCurtainFor(club.table.view.first));
  });

  test('hides every hand through a demo, and is down after it', async () => {
    const club = seated([OWNER, BEN, CARA]);
    await club.playUntil(isChoiceOf(0));
    club.onShow = () => expectNothingOnShow(club);
    const played = club.table.log.length;
    club.act({ type: 'demo', on: true });
    await club.until(() => club.table.log.length > played + 2);
    club.act({ type: 'demo', on: false });
    expect(club.table).toMatchObject({ phase: 'curtain', canUndo: false, counts: false });
  });

  test('is there in a try from a review', async () => {
    const club = seated([OWNER, BEN, CARA]);
    await club.playUntil(isChoiceOf(1));
    club.act({ type: 'concede' });
    club.core.reviews.open(club.table.id);
    club.core.reviews.current.goTo(1);
    club.core.reviews.tryFromHere();
    expect(club.table).toMatchObject({ practice: true, phase: 'curtain', passing: { due: 1 } });
    expectNothingOnShow(club);
  });
});

test('a hint is about the cards of the person whose turn it is', async () => {
  const club = seated([OWNER, BEN, CARA]);
  await club.playUntil(isChoiceOf(1));
  club.type('hint');
  await club.until(() => club.table.hint !== 'thinking');
  expect(club.table.legalMoves).toContain(club.table.hint.choices[0].move);
});

describe('Undo and Redo', () => {
  test('are for the last mover, behind the curtain and after a restart', async () => {
    const club = seated([OWNER, DUCK, BEN]);
    const before = await afterTurnOf(club, 0);
    const after = club.table;
    await club.restart();
    expect(club.type('undo')).toBeNull();
    expect(club.table).toSatisfy(isCurtainFor(0));
    expectNothingOnShow(club);

    await club.restart();
    club.type('show');
    expect(club.table).toMatchObject({ view: before.view, canUndo: false, canRedo: true });
    club.type('redo');
    expect(club.table).toMatchObject({ view: after.view, phase: 'curtain' });
  });

  test('end when the curtain lifts for another, and a restart does not bring them back', async () => {
    const club = seated([OWNER, BEN, DUCK]);
    await afterTurnOf(club, 0);
    club.type('show');
    expect(codeOf(club.type('undo'))).toBe('not-yours-to-undo');
    await club.restart();
    expect(club.table).toMatchObject({ phase: 'curtain', canUndo: false, canRedo: false });
  });
});

describe('the owner’s record', () => {
  test.each([
    { who: 'a rival', seat: 1, flags: ['guests'], outcome: 'uncounted' },
    { who: 'a partner', seat: 2, flags: ['guests', 'hints', 'undo'], outcome: 'lost' },
    { who: 'the owner', seat: 0, flags: ['guests', 'hints', 'undo'], outcome: 'lost' },
  ])('after a hint, an undo and Concede by $who', async ({ seat, flags, outcome }) => {
    const club = seated([OWNER, BEN, CARA, DAN], 'mille-bornes', TEAMS);
    await club.playUntil(isChoiceOf(seat));
    expect(club.type('hint')).toBeNull();
    club.move(club.table.legalMoves.at(-1));
    for (const text of ['undo', 'show']) expect(club.type(text)).toBeNull();
    expect(stored(club).flags).toEqual(flags);

    club.act({ type: 'concede' });
    expect(stored(club).ending.outcome).toBe(outcome);
    expect(club.table).toMatchObject({ phase: 'over', winners: [], passing: { concededBy: seat } });
  });

  test.each([
    ['one guest', [DUCK, BEN, DUCK]],
    ['three guests', [CARA, BEN, DAN]],
    ['nobody', [DUCK, DUCK, DUCK]],
  ])('leaves out a table of %s', async (name, seats) => {
    const club = seated(seats);
    expect(club.table.passing === null).toBe(name !== 'three guests');
    await club.playToEnd();
    expect(stored(club).ending.outcome).toBe('uncounted');
    expect(club.record.standings('mickey-mantle')).toMatchObject([{ played: 0 }]);
  });
});

describe('a request with seats', () => {
  test('is made again by Play again and Deal again, and leaves the simple choices alone', () => {
    const seats = [BEN, DUCK, OWNER, CARA];
    const club = seated(seats, 'mille-bornes', TEAMS);
    expect(requestLike(club.record.find(club.table.id))).toEqual(requestLike(club.table));
    club.core.tables.deal({ ...requestLike(club.table), deal: null });
    expect(club.table).toMatchObject({ seats, options: TEAMS });
    expect(club.shown.settings.setUps).toEqual({});
  });

  test('does not change the daily deal', () => {
    const club = seated([OWNER, BEN], 'mille-bornes', { rules: 'standard' }, { deal: 'daily' });
    expect(club.table.seats).toEqual([OWNER, { kind: 'computer', level: 'normal' }]);
  });

  test.each([
    ['mickey-mantle', SEVENS, [OWNER, BEN]],
    ['mickey-mantle', SEVENS, [OWNER, OWNER, DUCK]],
    ['mickey-mantle', SEVENS, [BEN, BEN, DUCK]],
    ['malatro', { mode: 'classic' }, [BEN]],
  ])('is refused in %s if they do not fit (%#)', (game, options, seats) => {
    expect(codeOf(new Club().deal(game, options, { seats }))).toBe('invalid-options');
  });
});
