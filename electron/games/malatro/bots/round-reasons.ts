// What can be said for a play or a discard, or against one, from the cards in sight.
import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { Lack, Why } from '../../../../shared/games/malatro/types.ts';
import { previewPlaces } from '../preview.ts';
import { NO_LUCK } from './compact/boost.ts';
import { SeenRound, type Action } from './compact/seen-round.ts';
import { drawnTo } from './draws.ts';

export function actionOf(text: string): Action | null {
  const move = parseMove(text);
  if (move?.verb !== 'play' && move?.verb !== 'discard') return null;
  return { discards: move.verb === 'discard', places: move.places };
}

export function explain(seen: SeenRound, action: Action): Why {
  const { view } = seen;
  const { places } = action;
  const kept = view.hand.flatMap(({ face, faceDown }, place) =>
    face && !faceDown && !places.includes(place) ? [face] : [],
  );
  if (action.discards) return { code: 'draws-to', ...drawnTo(seen, action), kept };

  const preview = previewPlaces(view, places);
  if (preview.kind === 'hidden') {
    const count = places.filter((place) => view.hand[place]?.faceDown).length;
    return { code: 'plays-unseen', count };
  }
  const { combination, score } = preview;
  if (view.total + score >= view.target) return { code: 'wins-now', combination, score };
  if (score >= seen.highestPlay(NO_LUCK).score) return { code: 'best-score', combination, score };
  return { code: 'plays-and-keeps', combination, score, kept };
}

/** Null where the cards do not show it. */
export function lackOf(seen: SeenRound, move: string): Lack | null {
  const action = actionOf(move);
  const why = action && explain(seen, action);
  if (why?.code === 'draws-to') return why;
  if (why?.code !== 'best-score' && why?.code !== 'plays-and-keeps') return null;
  const { target, total, playsLeft } = seen.view;
  const { combination, score } = why;
  return { code: 'scores', combination, score, left: target - total - score, plays: playsLeft - 1 };
}

/** Whether even the weakest play reaches the target. */
export function isWonAlready(seen: SeenRound): boolean {
  const { view, selections } = seen;
  return selections.every((places) => {
    const preview = previewPlaces(view, places);
    return preview.kind === 'known' && view.total + preview.score >= view.target;
  });
}
