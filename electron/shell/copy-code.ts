import { clipboard } from 'electron';
import { codeOf } from '../../shared/game-code.ts';
import type { Answer } from '../../shared/table.ts';
import { refuse } from '../play/refusals.ts';
import type { Parlour } from './parlour.ts';

/** Puts the code of the game at the table, or in Review, on the clipboard. */
export async function copyCode({ core, store }: Parlour): Promise<Answer> {
  const played = core.tables.current?.inPlay.header ?? core.reviews.current?.analysis.stored;
  const code = played && codeOf(played);
  if (!code) return refuse('no-code');
  await clipboard.writeText(code);
  store.post({ kind: 'copied', code });
  return null;
}
