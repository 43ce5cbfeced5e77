import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../shared/games/index.ts';
import { Club, isDeciding } from '../shell/club.ts';

const MICKEY = 'mickey-mantle';
const PLAYER_FIRST = { computers: 3, first: 0 };

const movesOf = (club) => club.record.find(club.table.id).moves;

describe('refusals', () => {
  test.each([
    ['', 'must-play'],
    ['banana', 'unknown-move'],
    ['...', 'only-punctuation'],
    ['x'.repeat(201), 'too-long'],
    ['undo', 'nothing-to-undo'],
    ['redo', 'nothing-to-redo'],
  ])('typing %j changes nothing', (text, code) => {
    const club = new Club();
    club.deal(MICKEY, PLAYER_FIRST);
    const before = club.table;
    const answer = club.type(text);
    expect((answer.refusal ?? answer).code).toBe(code);
    expect(club.table).toBe(before);
  });

  test('a click aimed at an earlier position, and a move out of turn', () => {
    const club = new Club();
    club.deal(MICKEY, PLAYER_FIRST);
    const { id, revision, legalMoves } = club.table;
    const click = { id, revision, action: { type: 'move', move: legalMoves[0] } };
    expect(club.core.router.owner.act(click).refusal).toBeNull();
    expect(club.core.router.owner.act(click).refusal).toMatchObject({ code: 'moved-on' });
    expect(club.type('7C')).toMatchObject({ code: 'not-your-turn' });
    expect(movesOf(club)).toHaveLength(1);
  });

  test('options that the game does not have', () => {
    expect(new Club().deal(MICKEY, { computers: 5 })).toMatchObject({ code: 'invalid-options' });
  });
});

describe('undo', () => {
  test('goes back to before the last decision, and redo reverses it', async () => {
    const club = new Club();
    club.deal(MICKEY, PLAYER_FIRST);
    const atFirst = club.table.view;
    await club.step();
    await club.playUntil(isDeciding);
    const later = club.table.view;

    club.type('undo');
    expect(club.table).toMatchObject({ view: atFirst, log: [], flags: ['undo'], canRedo: true });
    expect(movesOf(club)).toEqual([]);
    club.type('redo');
    expect(club.table.view).toEqual(later);
    expect(movesOf(club)).toEqual(later.history);
  });

  test.each([
    ['Undo', (club) => club.type('undo')],
    ['New Game', (club) => club.deal(MICKEY, PLAYER_FIRST)],
  ])('a computer’s move that is under way comes to nothing after %s', async (_name, interrupt) => {
    const club = new Club();
    club.deal(MICKEY, PLAYER_FIRST, { level: 'expert' });
    await club.playUntil(({ view, phase }) => view.history.length > 3 && phase === 'deciding');
    const exits = [];
    club.workers.forEach((worker) => worker.on('exit', () => exits.push(worker)));
    club.type('r');
    interrupt(club);
    const { revision } = club.table;
    await club.until(() => exits.length > 0);
    await sleep(100);
    expect(club.table).toMatchObject({ revision, phase: 'deciding' });
  });

  test('a finished game stands', async () => {
    const club = new Club();
    club.deal(MICKEY);
    await club.playToEnd();
    expect(club.type('undo')).toMatchObject({ code: 'game-stands' });
  });
});

test('a dead worker is replaced and the game goes on', async () => {
  const club = new Club();
  club.deal(MICKEY, PLAYER_FIRST, { level: 'expert' });
  club.type('r');
  await club.playUntil(() => club.workers.length > 0);
  await club.workers[0].terminate();
  await club.playToEnd();
  expect(club.workers).toHaveLength(2);
  expect(club.statistics(MICKEY).played).toBe(1);
});

test('a hint marks the game, and is the same with cheats on', async () => {
  const club = new Club();
  const hints = [];
  for (const cheats of [false, true]) {
    club.deal(MICKEY, { computers: 2, first: 0 }, { cheats });
    club.type('hint');
    expect(club.record.find(club.table.id).flags).toContain('hints');
    await club.until(() => club.table.hint !== 'thinking');
    hints.push(club.table.hint);
  }
  expect(hints[0].choices.length).toBeGreaterThan(0);
  expect(hints[1]).toEqual(hints[0]);
});

test('the demo plays the player’s seat, and the game is not counted', async () => {
  const club = new Club();
  club.deal(MICKEY, PLAYER_FIRST);
  club.act({ type: 'demo', on: true });
  expect(club.type('r')).toMatchObject({ code: 'demo-running' });
  await club.until(() => club.table.phase === 'over');
  expect(club.statistics(MICKEY).played).toBe(0);
});

describe.each(GAME_IDS)('%s', (game) => {
  test('every move is in the record before it is shown', async () => {
    const club = new Club();
    const behind = [];
    club.onShow = ({ id }) => {
      const stored = club.record.find(id).state;
      behind.push(JSON.stringify(stored) !== JSON.stringify(club.core.tables.current.inPlay.state));
    };
    club.deal(game);
    await club.playUntil(({ phase, log }) => phase === 'over' || log.length > 30);
    expect(new Set(behind)).toEqual(new Set([false]));
  });

  test('resumes after a restart with its log and Undo', async () => {
    const club = new Club();
    club.deal(game);
    await club.playUntil((table) => table.canUndo && isDeciding(table));
    const { id, view, log } = club.table;
    await club.restart();
    expect(club.table).toMatchObject({ id, view, log, canUndo: true });
  });

  test('conceding is a loss, and a replaced game is abandoned', () => {
    const club = new Club();
    club.deal(game);
    club.deal(game);
    expect(club.table.flags).toEqual(['seen']);
    club.act({ type: 'concede' });
    expect(club.table).toMatchObject({ phase: 'over', won: false });
    expect(club.statistics(game)).toMatchObject({ played: 1, lost: 1, abandoned: 1 });
  });
});

describe('saved games', () => {
  async function restartWith(change) {
    const club = new Club();
    club.deal(MICKEY, PLAYER_FIRST);
    await club.playUntil((table) => table.canUndo && isDeciding(table));
    const before = club.table;
    club.record.save([{ ...club.record.find(before.id), ...change }]);
    await club.restart();
    return { club, before };
  }

  test('one from older rules resumes from its state and keeps its result', async () => {
    const { club, before } = await restartWith({ rulesVersion: 0, moves: ['no longer a move'] });
    expect(club.table).toMatchObject({ view: before.view, canUndo: false });
    await club.playToEnd();
    expect(club.statistics(MICKEY).played).toBe(1);
    expect(club.core.reviews.open(before.id)).toMatchObject({ code: 'older-rules' });
  });

  test('one from older rules that still replays keeps its Undo and its Review', async () => {
    const { club, before } = await restartWith({ rulesVersion: 0 });
    expect(club.table).toMatchObject({ view: before.view, canUndo: true });
    await club.playToEnd();
    expect([club.core.reviews.open(before.id), club.notices]).toEqual([null, []]);
  });

  test.each([
    ['are refused', { moves: ['KS', 'KS'] }],
    ['are legal but lead elsewhere', { moves: [] }],
  ])('one whose moves %s goes on from its position, and says so', async (_, change) => {
    const { club, before } = await restartWith(change);
    expect(club.table).toMatchObject({ view: before.view, log: [], canUndo: false });
    club.core.goHome();
    club.resume(MICKEY);
    expect(club.notices).toEqual([{ kind: 'lost-log' }]);
    club.act({ type: 'concede' });
    expect(club.core.reviews.open(before.id)).toMatchObject({ code: 'replay-differs' });
  });

  test('one of which neither makes sense is set aside', async () => {
    const { club } = await restartWith({ moves: ['KS', 'KS'], state: {} });
    expect(club.table).toBeNull();
    expect(club.record.inProgress(MICKEY)).toBeNull();
  });
});

test('the high score sums the player’s hands until it is reset', async () => {
  const club = new Club();
  club.deal('mille-bornes');
  await club.playUntil(({ legalMoves }) => legalMoves.includes('next'));
  const { rules, state } = club.core.tables.current.inPlay;
  const points = rules.points(state);
  expect(points).toBeGreaterThan(0);
  expect(club.table.canUndo).toBe(false);

  await club.restart();
  expect(club.record.highScore('mille-bornes')).toBe(points);
  club.record.resetHighScore('mille-bornes', Date.now());
  await club.step();
  expect(club.record.highScore('mille-bornes')).toBe(0);
});

test('Random Card stops at the score sheet when its draw ends the hand', async () => {
  const club = new Club();
  club.deal('mille-bornes', { rules: 'jamb' }, { deal: 53 });
  const table = club.core.tables.current;
  const { rules } = table.inPlay;
  while (table.inPlay.state.stage !== 'ended') {
    const { phase, view, legalMoves, revision } = club.table;
    if (legalMoves.includes('draw') && view.drawCount === 1) club.type('r');
    else if (phase === 'deciding') club.move(rules.chooseMove(view, 'easy', 0));
    else club.type('');
    await club.until(() => club.table.revision !== revision);
    expect(movesOf(club)).not.toContain('next');
  }
  expect(movesOf(club).at(-1)).toBe('draw');
});

test('"done" does not spend a play on the selected cards, though Enter does', () => {
  const club = new Club();
  club.deal('malatro');
  club.type('continue');
  expect(club.type('done', [0])).toMatchObject({ refusal: { code: 'wrong-phase' } });
  club.type('', [0]);
  expect(movesOf(club)).toEqual(['begin', 'play 0']);
});
