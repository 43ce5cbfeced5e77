// A round that the compact engine does not support is searched on the real rules, far more slowly.
import type { Choice } from '../../../../shared/contract.ts';
import type { View } from '../../../../shared/games/malatro/types.ts';
import { weighMoves } from '../../search/playout.ts';
import { previewPlaces } from '../preview.ts';
import { moveOf, SeenRound, type Action } from './compact/seen-round.ts';
import type { Question, Weighing } from './judging.ts';
import { realRules } from './playout.ts';
import { sureWinning, viewAfter, type Preparation } from './preparations.ts';
import { actionOf, explain, isWonAlready, lackOf } from './round-reasons.ts';
import { shortlist } from './shortlist.ts';

const WORLDS = 40;
/** How many plays are tried, and how many discards. */
const MOVES_TRIED = 3;
/** So few worlds show that a round is lost only if it ends on less than this share of its target. */
const HOPELESS = 0.5;

/** The play that scores most without any luck. */
function surestPlay({ view, selections }: SeenRound): Action {
  const plays = selections.map((places) => {
    const preview = previewPlaces(view, places);
    return { discards: false, places, score: preview.kind === 'known' ? preview.score : -1 };
  });
  return plays.reduce((best, play) => (play.score > best.score ? play : best));
}

/** A move that spends no card may leave the sure win standing. */
function behindSureWin(view: View, { move, after }: Preparation, others: Choice[]): Choice[] {
  const sure = { chance: 1, score: Math.max(after.target, after.total), cost: 0, error: 0 };
  const keepsWin = (other: string) => !actionOf(other) && sureWinning(viewAfter(view, other));
  const rest = others
    .filter((other) => other.move !== move)
    .map((other) =>
      keepsWin(other.move) ? { ...other, ...sure } : { ...other, cost: 1 - other.chance },
    );
  return [{ move, ...sure }, ...rest.sort((a, b) => a.cost - b.cost)];
}

export function adviseOnRealRules(view: View, { seed, played, effort }: Question): Weighing {
  const seen = new SeenRound(view);
  const surest = surestPlay(seen);
  const promising = shortlist(seen);
  const firstOf = (discards: boolean) =>
    promising.filter((action) => action.discards === discards).slice(0, MOVES_TRIED);
  const moves = [surest, ...firstOf(false), ...firstOf(true)].map(moveOf);
  const tried = [...new Set([...moves, ...(played ? [played] : [])])];
  const sample = { worlds: Math.ceil(WORLDS * effort), seed };
  const weighed = weighMoves(realRules, view, tried, sample);
  const against = { measure: 'chance', lackOf: (move: string) => lackOf(seen, move) } as const;

  const prepared = sureWinning(view);
  if (prepared)
    return { ...against, why: prepared.why, choices: behindSureWin(view, prepared, weighed) };

  const why = explain(seen, actionOf(weighed[0]?.move ?? '') ?? surest);
  const isLastMove = view.playsLeft === 1 && view.discardsLeft === 0;
  const isLost = weighed.every(
    ({ chance, score = 0 }) => chance === 0 && (isLastMove || score < HOPELESS * view.target),
  );
  const isWon = isWonAlready(seen);
  return {
    ...against,
    why,
    choices: weighed,
    ...((isLost || isWon) && { decided: isWon ? 'won' : 'lost' }),
  };
}
