import type { Advice } from '../../../../shared/contract.ts';
import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import { COMBINATIONS, type JokerView } from '../../../../shared/games/malatro/pieces.ts';
import type { View, Why } from '../../../../shared/games/malatro/types.ts';
import { Dice } from '../../search/dice.ts';
import { withJokerMoved } from '../joker-row.ts';
import { bitsOf } from '../../search/bits.ts';
import { NO_LUCK } from './compact/boost.ts';
import { meanOf } from './fresh-rounds.ts';
import { previewPlaces } from '../preview.ts';
import { rankBy, winsIn } from './rank.ts';
import { EXPERT_PLAYOUTS, merit, plainAction, searchRound } from './round-search.ts';
import { moveOf, SeenRound, type Action } from './compact/seen-round.ts';

const HINT_PLAYOUTS = 2 * EXPERT_PLAYOUTS;
/** The figures come from fresh worlds, so that the search's lucky draws do not flatter them. */
const WORLDS = 1000;
const DRAW_WORLDS = 500;
/** About what five cards add, for judging which combination a draw is really after. */
const CARD_CHIPS = 35;

function weigh(seen: SeenRound, action: Action, seed: number, move = moveOf(action)) {
  const [worlds, luck] = [new Dice(seed), new Dice(seed + 1)];
  let merits = 0;
  const totals = Array.from({ length: WORLDS }, () => {
    const ended = seen.playOut(action, seen.sampleWorld(worlds), luck);
    merits += merit(ended);
    return ended.total;
  });
  return { move, action, totals, merits, wins: winsIn(totals, seen.view.target) };
}

/** Moving a joker is weighed by making the best move after it. */
function weighPlayed(seen: SeenRound, played: string, best: Action, seed: number) {
  const move = parseMove(played);
  if (move?.verb === 'play' || move?.verb === 'discard') {
    return weigh(seen, { discards: move.verb === 'discard', places: move.places }, seed);
  }
  if (move?.verb !== 'move') throw new RangeError(`"${played}" is no move of a round`);
  const { from, to } = move;
  const reordered = new SeenRound({
    ...seen.view,
    jokers: withJokerMoved(seen.view.jokers, from, to),
  });
  return weigh(reordered, best, seed, played);
}

/** The combination that a discard does most to bring, and the chance of it or a stronger one. */
function drawnTo(seen: SeenRound, action: Action, dice: Dice) {
  const { round } = seen;
  const plays = seen.selections.map(bitsOf);
  const strongest = Array.from({ length: DRAW_WORLDS }, () => {
    seen.act(action, seen.sampleWorld(dice), dice);
    return plays.reduce((kind, cards) => {
      if (cards >> round.hand.length !== 0) return kind;
      round.score(cards, NO_LUCK);
      return Math.max(kind, round.kind);
    }, 0);
  });
  const prospects = COMBINATIONS.map((combination, kind) => {
    const { chips = 0, mult = 0 } = round.tables.bases[kind] ?? {};
    const share = meanOf(strongest.map((found) => Number(found === kind)));
    const chance = meanOf(strongest.map((found) => Number(found >= kind)));
    return { combination, chance, weight: share * (chips + CARD_CHIPS) * mult };
  });
  const { combination, chance } = prospects.reduce((a, b) => (b.weight > a.weight ? b : a));
  return { combination, chance };
}

export function explain(seen: SeenRound, action: Action, dice: Dice): Why {
  const { view } = seen;
  const { places } = action;
  const kept = view.hand.flatMap(({ face, faceDown }, place) =>
    face && !faceDown && !places.includes(place) ? [face] : [],
  );
  if (action.discards) return { code: 'draws-to', ...drawnTo(seen, action, dice), kept };

  const preview = previewPlaces(view, places);
  if (preview.kind === 'hidden') {
    return {
      code: 'plays-unseen',
      count: places.filter((place) => view.hand[place]?.faceDown).length,
    };
  }
  const { combination, score } = preview;
  if (view.total + score >= view.target) return { code: 'wins-now', combination, score };
  if (score >= seen.highestPlay(NO_LUCK).score) return { code: 'best-score', combination, score };
  return { code: 'plays-and-keeps', combination, score, kept };
}

function explainOrder(view: View, slot: number, before: number[], after: number[]): Why {
  const name = (view.jokers[slot] as JokerView).name;
  const expected = (totals: number[]) => Math.round(meanOf(totals));
  return { code: 'better-order', name, before: expected(before), after: expected(after) };
}

export function adviseRound(view: View, seed: number, played?: string): Advice<Why> {
  const seen = new SeenRound(view);
  const dice = new Dice(seed + 2);
  const plain = plainAction(seen);
  const found = plain ? [plain] : searchRound(seen, HINT_PLAYOUTS, dice);
  // The play that scores most now is what many would choose, so its figures are always given.
  const actions = [...found, seen.highestPlay(NO_LUCK)];
  const weighed = [...new Map(actions.map((action) => [moveOf(action), action])).values()]
    .map((action) => weigh(seen, action, seed))
    .sort((a, b) => b.merits - a.merits);

  const [leader] = weighed;
  if (leader && played && !weighed.some(({ move }) => move === played)) {
    weighed.push(weighPlayed(seen, played, leader.action, seed));
  }
  const isHopeless = weighed.every(({ wins }) => !wins.includes(1));
  const ranked = rankBy(weighed, ({ wins, totals }) => (isHopeless ? totals : wins));
  const best = ranked[0].move;
  const bestMove = parseMove(best.move);
  return {
    measure: isHopeless ? 'score' : 'chance',
    choices: ranked.map(({ move: { move, wins, totals }, cost, error }) => ({
      move,
      chance: meanOf(wins),
      score: meanOf(totals),
      cost,
      error,
    })),
    reason:
      leader && bestMove?.verb === 'move'
        ? explainOrder(view, bestMove.from, leader.totals, best.totals)
        : explain(seen, best.action, dice),
  };
}
