import { games } from '../../../electron/games/index.ts';
import { deriveSeed } from '../../../electron/games/random.ts';
import { rungRequest } from '../../../shared/ladder.ts';

/** Normal takes the player's seat. */
export function contest(deal, { game, rung }) {
  const rules = games[game];
  const { options, seats } = rungRequest(game, rung);
  const styles = rules.info.styles(options);
  let state = rules.start(options, deal);
  let turns = 0;
  for (let position = 0, seat; (seat = rules.toAct(state)) !== null; position++) {
    const { level = 'normal', character } = seats[seat];
    const routine = rules.routineMove(state);
    const seed = deriveSeed(deal, 'move', position);
    const move =
      routine ?? rules.chooseMove(rules.view(state, seat), level, seed, styles[character]?.code);
    if (seat === 0 && routine === null) turns++;
    state = rules.play(state, move).state;
  }
  return { won: Number(rules.result(state, 0).won), turns };
}
