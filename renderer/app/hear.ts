import type { Command } from '../../shared/commands.ts';
import type { GameId } from '../../shared/games/index.ts';
import type { Update } from '../../shared/ipc.ts';
import type { Refusal } from '../../shared/table.ts';
import { roomOf } from '../games/index.ts';
import { TABLE_REFUSALS } from '../words/table.ts';
import { app } from './connection.svelte.ts';
import { dialogs } from './dialogs.svelte.ts';
import { voice } from './voice.svelte.ts';

export function currentGame(): GameId {
  return (app.table ?? app.review)?.game ?? app.settings.lastGame;
}

function explain(refusal: Refusal): string {
  if (refusal.by === 'table') return TABLE_REFUSALS[refusal.code];
  return roomOf(currentGame()).words.refusal(refusal.refusal);
}

function readOut(part: 'hand' | 'table' | 'score'): void {
  const shown = app.table ?? app.review;
  if (shown) voice.announce(roomOf(shown.game).words.readOut[part](shown.view));
  else voice.object(TABLE_REFUSALS['no-game']);
}

function show(name: Command): void {
  switch (name) {
    case 'new-game':
    case 'new-cheat-game':
      return dialogs.open({ name: 'new-game', game: currentGame(), cheats: name !== 'new-game' });
    case 'read-hand':
      return readOut('hand');
    case 'read-table':
      return readOut('table');
    case 'read-score':
      return readOut('score');
    case 'view-score':
    case 'reset-score':
    case 'concede':
    case 'demo':
    case 'settings':
    case 'instructions':
    case 'shortcuts':
    case 'about':
      return dialogs.open({ name });
  }
}

/** Acts on what main tells the main window. */
export function hear(update: Update): void {
  if (update.type === 'refusal') voice.object(explain(update.refusal));
  if (update.type === 'show') show(update.command);
  if (update.type === 'set-up')
    dialogs.open({ name: 'new-game', game: update.game, cheats: false });
  if (update.type === 'confirm-deal') dialogs.open({ name: 'abandon', order: update.order });
}
