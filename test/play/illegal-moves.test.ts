import { expect, test } from 'vitest';
import { GAME_IDS } from '../../shared/games/index.ts';
import { Club } from '../shell/club.ts';

const REFUSED = [{ message: expect.stringContaining('"nonsense" was refused') }];

function erringClub() {
  const club = new Club();
  club.script = new URL('erring-worker.ts', import.meta.url);
  return club;
}

test.each(GAME_IDS)(
  'a computer’s illegal move in %s is reported, and play goes on',
  async (game) => {
    const club = erringClub();
    club.deal(game);
    club.act({ type: 'demo', on: true });
    await club.until(() => club.record.find(club.table.id).moves.length > 3);
    expect(club.errors.splice(0)).toMatchObject(REFUSED);
  },
);

test('an illegal move in Expert’s daily deal is reported, and there is a mark', async () => {
  const club = erringClub();
  club.deal('malatro', undefined, { deal: 'daily' });
  const mark = await club.expertResult();
  expect(mark.expert.score).toBeGreaterThan(0);
  expect(club.errors.splice(0)).toMatchObject(REFUSED);
});
