import type { Action, ActReply } from '../../shared/actions.ts';
import type { GameId } from '../../shared/games/index.ts';
import { gameOn } from '../../shared/screen.ts';
import type { InTheWay, NewGameRequest } from '../../shared/table.ts';
import { app, request } from './connection.svelte.ts';
import { dialogs } from './dialogs.svelte.ts';
import { showRefusal } from './refusal.svelte.ts';

/** These are sent at once, since they refer to the position on screen. */
const REFLEXES: readonly Action['type'][] = ['move', 'continue'];

let lastReply: Promise<unknown> = Promise.resolve();

export function currentGame(): GameId {
  return gameOn(app.screen)?.game ?? app.settings.lastGame;
}

async function send(id: string, action: Action): Promise<ActReply | null> {
  const reply = await request('act', { id, revision: app.table?.revision ?? 0, action });
  showRefusal(reply?.refusal);
  return reply;
}

/** The one way to act on the game. Any refusal is shown. Null if main was not reached. */
export async function act(action: Action, id = gameOn(app.screen)?.id): Promise<ActReply | null> {
  if (id === undefined || app.screen.kind === 'review') {
    showRefusal({ by: 'table', code: 'in-review' });
    return null;
  }
  // Text and commands in quick succession each mean the position that the one before leads to.
  const reply = REFLEXES.includes(action.type)
    ? send(id, action)
    : lastReply.then(() => send(id, action));
  lastReply = reply;
  return reply;
}

/** Asks for a move in the game's notation. False if it is refused. */
export async function makeMove(move: string): Promise<boolean> {
  return (await act({ type: 'move', move }))?.refusal === null;
}

/**
 * Deals, or first asks about the game in the way. `prepare` keeps what goes with the deal, and so
 * runs only after a yes. If it fails, nothing is dealt.
 */
export async function deal(
  newGame: NewGameRequest,
  prepare?: () => Promise<boolean>,
): Promise<void> {
  function ask(inTheWay: InTheWay): void {
    dialogs.open({ name: 'abandon', newGame, inTheWay, onyes: () => goAhead(inTheWay.id) });
  }

  async function goAhead(abandon: string | null): Promise<void> {
    if (prepare && !(await prepare())) return;
    const reply = await request('deal', { newGame, abandon });
    showRefusal(reply?.refusal);
    if (reply?.inTheWay) ask(reply.inTheWay);
  }

  const inTheWay = prepare && (await request('in-the-way', newGame));
  if (inTheWay) ask(inTheWay);
  else await goAhead(null);
}
