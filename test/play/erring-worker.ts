// The thinking thread, but the first move that it chooses in each game is no move at all.
import { games } from '../../electron/games/index.ts';
import '../../electron/worker.ts';

for (const rules of Object.values(games)) {
  const { chooseMove } = rules;
  rules.chooseMove = () => {
    rules.chooseMove = chooseMove;
    return 'nonsense';
  };
}
