import type { Advice } from '../../../../shared/contract.ts';
import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { Lack, View, Why } from '../../../../shared/games/malatro/types.ts';
import type { Judged } from '../../contract.ts';

/** What `advise` is asked, besides the view. */
export interface Question {
  seed: number;
  played: string | undefined;
  effort: number;
}

/** The moves as one kind of search has weighed them, and what it can say of each. */
export interface Weighing extends Pick<Advice<unknown>, 'measure' | 'choices' | 'decided'> {
  why: Why;
  lackOf?(move: string): Lack | null;
}

/** A move is a blunder when it throws away this much of the chance that there was. */
const BLUNDER = { share: 0.22, least: 0.03 };

/** As a chance of winning the whole game. */
export const blunderFrom = (chance: number): number =>
  Math.max(BLUNDER.least, BLUNDER.share * chance);

/** Classic's target follows its jokers, and a joker can always be moved back before a play. */
export function judgedAs({ phase, run }: View, text: string): Judged {
  const move = parseMove(text);
  if (phase === 'jokers' || move?.verb === 'move') return 'free';
  if (phase === 'blind' && !run?.blind.skip) return 'free';
  if (move?.verb === 'sell' || move?.verb === 'pawn') return 'with-next';
  const kind = move?.verb === 'buy' ? run?.shop?.offers[move.offer]?.kind : null;
  return kind && kind !== 'pack' && kind !== 'permit' ? 'with-next' : 'alone';
}
