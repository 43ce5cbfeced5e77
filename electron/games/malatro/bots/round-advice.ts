import type { Weighing } from '../../../../shared/contract.ts';
import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { Description } from '../../../../shared/games/malatro/pieces.ts';
import type { Compared, View, Why } from '../../../../shared/games/malatro/types.ts';
import { meanOf } from '../../../../shared/sums.ts';
import { Dice } from '../../search/dice.ts';
import { previewPlaces } from '../preview.ts';
import { NO_LUCK } from './compact/boost.ts';
import { moveOf, SeenRound, type Action } from './compact/seen-round.ts';
import { drawnTo } from './draws.ts';
import type { Question } from './judging.ts';
import { preparationFor, viewAfter, type Preparation } from './preparations.ts';
import { rankBy, winsIn } from './rank.ts';
import { EXPERT_PLAYOUTS, merit, plainAction, searchRound } from './round-search.ts';

/** The figures come from fresh worlds, so that the search's lucky draws do not flatter them. */
const WORLDS = 1000;
/** The second edition's rounds take longer to play out. */
const CAMPAIGN_WORLDS = 400;

type Sample = Omit<Question, 'played'>;

const worldsFor = ({ kit }: View, { effort }: Sample) =>
  Math.ceil(effort * (kit ? CAMPAIGN_WORLDS : WORLDS));

function weigh(seen: SeenRound, action: Action, sample: Sample, move = moveOf(action)) {
  const [worlds, luck] = [new Dice(sample.seed), new Dice(sample.seed + 1)];
  let merits = 0;
  const totals = Array.from({ length: worldsFor(seen.view, sample) }, () => {
    const ended = seen.playOut(action, seen.sampleWorld(worlds), luck);
    merits += merit(ended);
    return ended.total;
  });
  return { move, action, totals, merits, wins: winsIn(totals, seen.view.target) };
}

type Weighed = ReturnType<typeof weigh>;

/** A move that spends no card is weighed by the best move after it. */
function weighAfter(after: View, move: string, usual: Action, sample: Sample) {
  if (after.phase !== 'round') {
    const totals = Array<number>(worldsFor(after, sample)).fill(after.total);
    const wins = totals.map(() => Number(after.phase !== 'over' || after.total >= after.target));
    return { move, action: usual, totals, wins, merits: 0 };
  }
  const seen = new SeenRound(after);
  const isUsualLegal =
    usual.places.every((place) => after.hand[place]) && (!usual.discards || after.discardsLeft > 0);
  return weigh(
    seen,
    plainAction(seen) ?? (isUsualLegal ? usual : seen.habitualAction()),
    sample,
    move,
  );
}

function weighPlayed(seen: SeenRound, played: string, best: Action, sample: Sample) {
  const move = parseMove(played);
  if (move?.verb !== 'play' && move?.verb !== 'discard')
    return weighAfter(viewAfter(seen.view, played), played, best, sample);
  return weigh(seen, { discards: move.verb === 'discard', places: move.places }, sample);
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

/** Why a move of a joker or the use of a charm leads, in the figures of the advice itself. */
function explainPreparation(
  view: View,
  best: Weighed,
  usual: Weighed,
  prepared: Preparation | null,
): Why {
  const why = prepared?.move === best.move ? prepared.why : null;
  if (why?.code === 'order-wins' || why?.code === 'pays-later') return why;
  const move = parseMove(best.move);
  if (move?.verb === 'use') {
    const { name } = view.run?.campaign?.charms[move.slot] as Description;
    return { code: 'rescues', name, before: meanOf(usual.wins), after: meanOf(best.wins) };
  }
  const { name } = view.jokers[move?.verb === 'move' ? move.from : 0] as Description;
  const expected = ({ totals }: Weighed) => Math.round(meanOf(totals));
  return { code: 'better-order', name, before: expected(usual), after: expected(best) };
}

export function adviseRound(view: View, question: Question): Weighing<Compared> {
  const { seed, played, effort } = question;
  const seen = new SeenRound(view);
  const dice = new Dice(seed + 2);
  const plain = plainAction(seen);
  const found = plain ? [plain] : searchRound(seen, EXPERT_PLAYOUTS * effort, dice);
  // The play that scores most now is what many would choose, so its figures are always given.
  const actions = [...found, seen.highestPlay(NO_LUCK)];
  const weighed = [...new Map(actions.map((action) => [moveOf(action), action])).values()]
    .map((action) => weigh(seen, action, question))
    .sort((a, b) => b.merits - a.merits);

  const leader = weighed[0] as Weighed;
  const prepared = preparationFor(seen);
  if (prepared) weighed.unshift(weighAfter(prepared.after, prepared.move, leader.action, question));
  if (played && !weighed.some(({ move }) => move === played)) {
    weighed.push(weighPlayed(seen, played, leader.action, question));
  }
  const isHopeless = weighed.every(({ wins }) => !wins.includes(1));
  const ranked = rankBy(weighed, ({ wins, totals }) => (isHopeless ? totals : wins));
  const [best, next] = [ranked[0].move, ranked[1]?.move];
  const isOfCards = ({ move, action }: Weighed) => move === moveOf(action);

  return {
    measure: isHopeless ? 'score' : 'chance',
    choices: ranked.map(({ move: { move, wins, totals }, cost, error }) => ({
      move,
      chance: meanOf(wins),
      score: meanOf(totals),
      cost,
      error,
    })),
    reason: {
      ...(isOfCards(best)
        ? explain(seen, best.action, dice)
        : explainPreparation(view, best, leader, prepared)),
      ...(next && isOfCards(next) && { rival: explain(seen, next.action, dice) }),
    },
  };
}
