import { expect, test } from 'vitest';
import { games } from '../../electron/games/index.ts';
import { deriveSeed } from '../../electron/games/random.ts';
import { Club } from '../shell/club.ts';

test('a character plays in its style', async () => {
  const rules = games['mickey-mantle'];
  const options = { computers: 2 };
  const squirrel = { kind: 'computer', level: 'normal', character: 'squirrel' };
  const club = new Club();
  club.deal('mickey-mantle', options, { seats: [squirrel, squirrel, squirrel] });
  await club.playToEnd();

  const { moves } = club.record.find(club.table.id);
  let state = rules.start(options, 1);
  const seen = moves.map((move) => {
    const view = rules.view(state, rules.toAct(state));
    state = rules.play(state, move).state;
    return view;
  });
  const movesIn = (style) =>
    seen.map((view, place) =>
      rules.chooseMove(view, 'normal', deriveSeed(1, 'move', place), style),
    );
  expect(moves).toEqual(movesIn('holds-back'));
  expect(moves).not.toEqual(movesIn(undefined));
});
