import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MIGRATIONS } from '../../electron/record/store/migrations.ts';
import { Club } from '../shell/club.ts';
import { EASY_RUN, onward } from '../progress/runs.ts';
import { allAt } from './paces.ts';
import { open } from '../record/helpers.ts';

const MICKEY = 'mickey-mantle';
const PLAYER_FIRST = { computers: 3, first: 0 };

describe('pace', () => {
  test('the first computer answers by itself, and the game then waits after each', async () => {
    const club = new Club();
    club.deal(MICKEY, PLAYER_FIRST);
    club.type('r');
    await club.until(() => club.table.phase === 'waiting');
    await sleep(100);
    expect(club.table.toAct).toBe(2);

    await club.step();
    expect(club.table).toMatchObject({ phase: 'waiting', toAct: 3 });
  });

  test('the game waits before the player’s skip and after it', async () => {
    const club = new Club();
    club.deal(MICKEY, PLAYER_FIRST, { deal: 3 });
    await club.playUntil(({ legalMoves }) => legalMoves.includes('skip'));
    expect(club.table.phase).toBe('waiting');
    await club.step();
    expect(club.table).toMatchObject({ phase: 'waiting', toAct: 1 });
  });

  test('at the automatic pace a watched game plays itself out, and is not counted', async () => {
    const club = new Club();
    club.deal(MICKEY, { computers: 4 });
    expect(club.table.view.hands).toEqual([null, null, null, null]);
    expect(club.type('r')).toMatchObject({ code: 'watching' });
    club.core.changeSettings(allAt('automatic'));
    await club.until(() => club.table.phase === 'over');
    expect(club.statistics(MICKEY)).toMatchObject({ played: 0, abandoned: 0 });
  });

  test.each([
    ['a new player', {}, 'waiting', 'automatic'],
    ['release 1’s stepped pace', { pace: 'stepped' }, 'waiting', 'waiting'],
    ['release 1’s automatic pace', { pace: 'automatic' }, 'automatic', 'automatic'],
    [
      'a later choice',
      { pace: 'automatic', paces: { [MICKEY]: 'stepped' } },
      'waiting',
      'automatic',
    ],
  ])('each game has its own pace: %s', async (_, stored, skipping, drawing) => {
    const club = new Club();
    await club.close();
    fs.rmSync(club.folder, { recursive: true });
    fs.mkdirSync(club.folder);
    const { record } = open(club.folder, MIGRATIONS.slice(0, 5));
    record.save([], { speed: 'instant', ...stored });
    await record.close();
    club.open();
    club.deal('mille-bornes', { rules: 'jamb', first: 0 });
    expect(club.table.phase).toBe(drawing);

    const phases = [];
    club.onShow = ({ legalMoves, phase }) => legalMoves.includes('skip') && phases.push(phase);
    club.deal(MICKEY, PLAYER_FIRST, { deal: 3 });
    await club.playUntil(() => phases.length > 0);
    expect(phases[0]).toBe(skipping);
  });

  test('Demo makes no move while the board plays out the last one', () => {
    const club = new Club();
    club.deal('malatro', EASY_RUN);
    while (club.table.view.phase !== 'payout') club.move(onward(club.table.view));
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());

    club.act({ type: 'demo', on: true });
    club.core.tables.current.waitForBoard(club.table.id, true);
    club.core.changeSettings({ speed: 'fast' });
    club.core.tables.current.waitForBoard('another game', false);
    vi.runOnlyPendingTimers();
    expect(club.table.view.phase).toBe('payout');

    club.core.tables.current.waitForBoard(club.table.id, false);
    vi.runOnlyPendingTimers();
    expect(club.table.view.phase).toBe('shop');
  });

  test.each([{ paces: { [MICKEY]: 'automatic' } }, { speed: 'slow' }])(
    'a hint that is being sought outlasts the change %j',
    async (changes) => {
      const club = new Club();
      club.deal(MICKEY, { computers: 2, first: 0 });
      club.type('hint');
      club.core.changeSettings(changes);
      expect(club.table.hint).toBe('thinking');
      await club.until(() => club.table.hint !== 'thinking');
      expect(club.table.legalMoves).toContain(club.table.hint.choices[0].move);
    },
  );

  test('a Mille Bornes turn is draw, play, done', async () => {
    const club = new Club();
    club.core.changeSettings({ paces: { 'mille-bornes': 'stepped' } });
    club.deal('mille-bornes', { rules: 'jamb', first: 0 });
    expect(club.table).toMatchObject({ phase: 'waiting', legalMoves: ['draw'] });
    club.type('');
    club.type(club.table.legalMoves.find((move) => move.startsWith('discard')));
    expect(club.table).toMatchObject({ phase: 'waiting', toAct: 1 });
  });
});
