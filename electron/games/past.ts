// What the record learns of a game from its moves.
import type { GameTypes, Result } from '../../shared/contract.ts';
import type { Game, Passage } from './contract.ts';

/** The deal, and then each move's position. Null if the moves do not make a game from that deal. */
export function passagesOf<T extends GameTypes, State>(
  rules: Game<T, State>,
  { options, deal, moves }: { options: T['options']; deal: number; moves: readonly string[] },
): Passage<T, State>[] | null {
  try {
    let state = rules.start(options, deal);
    const passages: Passage<T, State>[] = [{ state, events: [] }];
    for (const move of moves) {
      const played = rules.play(state, move);
      if (!played.ok) return null;
      passages.push(played);
      state = played.state;
    }
    return passages;
  } catch {
    return null;
  }
}

/** Whether the rules can show this position, and go on from it unless the game has ended. */
export function makesSense(rules: Game, state: unknown, hasEnded: boolean): boolean {
  try {
    rules.openView(state);
    return hasEnded || rules.legalMoves(state).length > 0;
  } catch {
    return false;
  }
}

/** Only those that are above 0, since most games earn none. */
export function medalTalliesOf(rules: Game, state: unknown, seat: number): Result['tallies'] {
  const tallies = Object.entries(rules.medalTallies?.(state, seat) ?? {});
  return Object.fromEntries(tallies.filter(([, value]) => value > 0));
}

/** A seat's result, with the tallies and feats that need every position of the game. */
export function resultAfter(
  rules: Game,
  passages: readonly Passage[],
  seat: number,
): Result & { feats: string[] } {
  const { state } = passages.at(-1) ?? {};
  const result = rules.result(state, seat);
  const events = passages.flatMap((passage) => passage.events);
  return {
    ...result,
    tallies: {
      ...result.tallies,
      ...rules.ownTallies?.(state, events, seat),
      ...medalTalliesOf(rules, state, seat),
    },
    feats: rules.career?.featsIn(passages) ?? [],
  };
}
