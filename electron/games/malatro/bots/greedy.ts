import type { Advice } from '../../../../shared/contract.ts';
import { PLAY_LIMIT } from '../../../../shared/games/malatro/pieces.ts';
import type { Reason, View } from '../../../../shared/games/malatro/types.ts';
import { interestOn } from '../blinds.ts';
import { selections, writeMove } from '../notation.ts';
import { previewPlaces } from '../preview.ts';

function bestPlay(view: View) {
  const plays = selections(view.hand.length, PLAY_LIMIT).map((places) => {
    const seen = previewPlaces(view, places);
    return { move: writeMove('play', places), seen, score: seen.kind === 'known' ? seen.score : 0 };
  });
  return plays.reduce((best, play) => (play.score > best.score ? play : best));
}

export function chooseMove(view: View): string {
  return view.phase === 'round' ? bestPlay(view).move : 'begin';
}

function reasonFor(view: View): Reason {
  const { phase, money, target, jokers } = view;
  if (phase === 'shop') {
    return { code: 'save-money', money, interest: interestOn(money), chanceOf: 'next-boss' };
  }
  const chanceOf = view.mode === 'run' ? 'blind' : 'round';
  if (phase !== 'round') {
    return { code: 'best-jokers', jokers: jokers.map(({ name }) => name), target, chanceOf };
  }
  const { seen } = bestPlay(view);
  if (seen.kind === 'hidden') return { code: 'plays-unseen', count: 1, chanceOf };
  return { code: 'best-score', combination: seen.combination, score: seen.score, chanceOf };
}

/** Looks no further than the next play. */
export function advise(view: View, _seed: number, played?: string): Advice<Reason> {
  const best = chooseMove(view);
  const pace = view.phase === 'round' ? view.total + bestPlay(view).score * view.playsLeft : 0;
  const chance = Math.min(1, pace / view.target);
  const choices = [...new Set([best, played ?? best])].map((move) => ({
    move,
    chance,
    cost: 0,
    error: 0,
  }));
  return { measure: 'chance', choices, reason: reasonFor(view) };
}
