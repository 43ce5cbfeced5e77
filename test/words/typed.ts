import { rulesOf } from '../../electron/games/index.ts';
import { readTyped } from '../../electron/play/typing.ts';

const GAME = 'mickey-mantle';
const VIEW = rulesOf(GAME).view(rulesOf(GAME).start({ computers: 3 }, 1), 0);

/** The action or the reply that text means in every game. Null if it is for the rules to read. */
export function commonMeaning(text) {
  const { action, reply } = readTyped(GAME, VIEW, { text, selection: [] });
  return action ?? reply?.refusal ?? reply ?? null;
}
