import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../shared/games/index.ts';
import { Club, isDeciding } from '../shell/club.ts';
import { allAt } from './paces.ts';

const stored = (club) => club.record.find(club.table.id);
const hasChoice = (table) => isDeciding(table) && table.canUndo && table.legalMoves.length > 1;

describe.each(GAME_IDS)('%s', (game) => {
  async function underWay() {
    const club = new Club();
    club.deal(game, game === 'malatro' ? { mode: 'run', target: 1e9 } : undefined);
    await club.playUntil(hasChoice);
    return club;
  }

  test.each([
    ['a click', ({ legalMoves }) => ({ type: 'move', move: legalMoves[0] })],
    ['text', ({ legalMoves }) => ({ type: 'text', text: legalMoves[0], selection: [] })],
    ['Random Card', () => ({ type: 'random' })],
    ['Undo', () => ({ type: 'undo' })],
    ['Demo', () => ({ type: 'demo', on: true })],
    ['Concede', () => ({ type: 'concede' })],
  ])('%s, sent twice, acts once', async (_name, actionAt) => {
    const club = await underWay();
    const { id, revision } = club.table;
    const request = { id, revision, action: actionAt(club.table) };
    expect(club.core.router.owner.act(request).refusal).toBeNull();
    const [shown, saved] = [club.table, stored(club)];
    expect(shown.revision).not.toBe(revision);

    club.core.router.owner.act(request);
    expect(club.table).toBe(shown);
    expect(stored(club)).toEqual(saved);
  });

  test('Continue, sent twice, acts once', async ({ skip }) => {
    const club = new Club();
    club.core.changeSettings(allAt('stepped'));
    club.deal(game);
    const waits = ({ phase, view }) => phase === 'waiting' || view.phase === 'jokers';
    await club.playUntil((table) => waits(table) || table.phase === 'over');
    skip(!waits(club.table), 'This game never waits for Continue');
    const { id, revision } = club.table;
    const request = { id, revision, action: { type: 'continue', selection: [] } };
    club.core.router.owner.act(request);
    await club.until(() => club.table.revision !== revision);
    expect(club.core.router.owner.act(request).refusal).toMatchObject({ code: 'moved-on' });
  });

  test('a request for another game does nothing', async () => {
    const club = await underWay();
    const { id } = club.table;
    club.deal(game);
    const { revision } = club.table;
    const { refusal } = club.core.router.owner.act({ id, revision, action: { type: 'concede' } });
    expect([refusal.code, stored(club).ending]).toEqual(['moved-on', null]);
  });

  test('Redo survives a restart, one decision at a time', async () => {
    const club = await underWay();
    const earlier = club.table.view;
    await club.step();
    await club.playUntil(isDeciding);
    const later = club.table.view;
    club.type('undo');
    club.type('undo');
    await club.restart();

    club.type('redo');
    expect(club.table.view).toEqual(earlier);
    club.type('redo');
    expect(club.table).toMatchObject({ view: later, canRedo: false });
  });

  test('a snapshot says what caused it, and which events are new', async () => {
    const club = await underWay();
    const { length } = club.table.log;
    club.type('r');
    const { cause, fresh, log } = club.table;
    expect([cause, fresh]).toEqual(['move', log.slice(length).map(({ event }) => event)]);
    club.type('undo');
    expect(club.table).toMatchObject({ cause: 'undo', fresh: [] });
    club.type('redo');
    expect(club.table).toMatchObject({ cause: 'redo', fresh });
  });
});

describe('the shop', () => {
  function inShop() {
    const club = new Club();
    club.deal('malatro', { mode: 'run', target: 1 });
    club.move('play 0');
    return club;
  }

  test('is not left by Random Card', () => {
    const club = inShop();
    expect(club.type('r')).toMatchObject({ code: 'no-random-card' });
    expect(club.table.view.phase).toBe('shop');
  });

  test('comes back with Undo, even after a restart', async () => {
    const club = inShop();
    const { view } = club.table;
    club.move('begin');
    await club.restart();
    expect(club.type('undo')).toBeNull();
    expect(club.table.view).toEqual(view);
  });

  test('is closed by the next round’s first move, even if that is taken back', async () => {
    const club = inShop();
    for (const text of ['begin', 'discard 0', 'undo']) club.type(text);
    await club.restart();
    expect(club.type('undo')).toMatchObject({ code: 'nothing-to-undo' });
  });
});

test('Classic’s jokers cannot be chosen again once the cards are seen', () => {
  const club = new Club();
  club.deal('malatro');
  club.move('begin');
  expect(club.type('undo')).toMatchObject({ code: 'nothing-to-undo' });
});
