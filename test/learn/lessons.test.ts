import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../electron/games/index.ts';
import { openLesson } from '../../electron/learn/lessons.ts';
import { GAME_IDS, infoOf } from '../../shared/games/index.ts';
import { Club } from '../shell/club.ts';

const LESSONS = GAME_IDS.flatMap((game) => infoOf(game).lessons.map((_, place) => [game, place]));

describe.each(LESSONS)('%s, guided game %i', (game, place) => {
  async function begin() {
    const club = new Club();
    expect(await openLesson(club.core.services, { game, place }, () => null)).toBeNull();
    return club;
  }

  /** Makes each move that is asked for, after `onStep` has had its say. */
  async function follow(club, onStep = () => null) {
    for (;;) {
      await club.until(() => !club.exercise.isThinking);
      const { guide, legalMoves } = club.exercise;
      if (!guide.asked) return;
      onStep(guide.asked, legalMoves);
      expect(club.move(guide.asked)).toBeNull();
    }
  }

  test('ends in a win, and leaves nothing on the record', async () => {
    const club = await begin();
    await follow(club);
    const { state } = club.core.router.owner.step;
    expect(rulesOf(game).result(state, 0).won || state.roundsWon === 3).toBe(true);
    expect(club.exercise.words.next).not.toBeNull();
    expect(club.record.inProgress(game)).toBeNull();
    expect(club.statistics(game)).toMatchObject({ played: 0, abandoned: 0 });
  });

  test('explains another move, which changes nothing', async () => {
    const club = await begin();
    let tried = 0;
    await follow(club, (asked, legalMoves) => {
      const other = legalMoves.find((move) => move !== asked && !move.startsWith('move'));
      if (!other) return;
      const before = club.exercise;
      expect(club.move(other)).toMatchObject({ by: 'guide' });
      expect(club.exercise).toBe(before);
      tried++;
    });
    expect(tried).toBeGreaterThan(2);
  });

  test('can be left, and a game in progress waits for it', async () => {
    const club = new Club();
    club.deal(game);
    const { id } = club.table;
    await openLesson(club.core.services, { game, place }, () => null);
    club.move(club.exercise.guide.asked);
    club.resume(game);
    expect(club.table.id).toBe(id);
  });
});
