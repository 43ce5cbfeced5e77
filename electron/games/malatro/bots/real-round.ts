// A round that the compact engine does not support is searched on the real rules, far more slowly.
import type { Weighing } from '../../../../shared/contract.ts';
import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { View, Why } from '../../../../shared/games/malatro/types.ts';
import { Dice } from '../../search/dice.ts';
import { weighMoves } from '../../search/playout.ts';
import { previewPlaces } from '../preview.ts';
import { moveOf, SeenRound, type Action } from './compact/seen-round.ts';
import type { Question } from './judging.ts';
import { realRules } from './playout.ts';
import { explain } from './round-advice.ts';
import { shortlist } from './shortlist.ts';

const WORLDS = 40;
/** How many plays are tried, and how many discards. */
const MOVES_TRIED = 3;

/** The play that scores most without any luck. */
function surestPlay({ view, selections }: SeenRound): Action {
  const plays = selections.map((places) => {
    const preview = previewPlaces(view, places);
    return { discards: false, places, score: preview.kind === 'known' ? preview.score : -1 };
  });
  return plays.reduce((best, play) => (play.score > best.score ? play : best));
}

export function adviseOnRealRules(view: View, { seed, played, effort }: Question): Weighing<Why> {
  const seen = new SeenRound(view);
  const surest = surestPlay(seen);
  const promising = shortlist(seen);
  const firstOf = (discards: boolean) =>
    promising.filter((action) => action.discards === discards).slice(0, MOVES_TRIED);
  const moves = [surest, ...firstOf(false), ...firstOf(true)].map(moveOf);
  const tried = [...new Set([...moves, ...(played ? [played] : [])])];
  const choices = weighMoves(realRules, view, tried, { worlds: Math.ceil(WORLDS * effort), seed });

  const best = parseMove(choices[0]?.move);
  const action =
    best && 'places' in best ? { discards: best.verb === 'discard', places: best.places } : surest;
  return { measure: 'chance', choices, reason: explain(seen, action, new Dice(seed)) };
}
