import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { Description } from '../../../../shared/games/malatro/pieces.ts';
import type { View, Why } from '../../../../shared/games/malatro/types.ts';
import { meanOf } from '../../../../shared/sums.ts';
import { Dice } from '../../search/dice.ts';
import { NO_LUCK } from './compact/boost.ts';
import { moveOf, SeenRound, type Action } from './compact/seen-round.ts';
import type { Question, Weighing } from './judging.ts';
import { preparationFor, sureWinning, viewAfter, type Preparation } from './preparations.ts';
import { rankBy, winsIn } from './rank.ts';
import { actionOf, explain, isWonAlready, lackOf } from './round-reasons.ts';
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
  const action = actionOf(played);
  if (action) return weigh(seen, action, sample);
  const after = viewAfter(seen.view, played);
  return weighAfter(sureWinning(after)?.after ?? after, played, best, sample);
}

/** Why a move of a joker or the use of a charm leads, in the figures of the advice itself. */
function explainPreparation(
  view: View,
  best: Weighed,
  usual: Weighed,
  prepared: Preparation | null,
): Why {
  const why = prepared?.move === best.move ? prepared.why : null;
  if (why && why.code !== 'rescues' && why.code !== 'better-order') return why;
  const move = parseMove(best.move);
  if (move?.verb === 'use') {
    const { name } = view.run?.campaign?.charms[move.slot] as Description;
    return { code: 'rescues', name, before: meanOf(usual.wins), after: meanOf(best.wins) };
  }
  const { name } = view.jokers[move?.verb === 'move' ? move.from : 0] as Description;
  const expected = ({ totals }: Weighed) => Math.round(meanOf(totals));
  return { code: 'better-order', name, before: expected(usual), after: expected(best) };
}

export function adviseRound(view: View, question: Question): Weighing {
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
  const best = ranked[0].move;
  const isWon = plain !== null && isWonAlready(seen);

  return {
    measure: isHopeless ? 'score' : 'chance',
    choices: ranked.map(({ move: { move, wins, totals }, cost, error }) => ({
      move,
      chance: meanOf(wins),
      score: meanOf(totals),
      cost,
      error,
    })),
    ...((isHopeless || isWon) && { decided: isWon ? 'won' : 'lost' }),
    why:
      best.move === moveOf(best.action)
        ? explain(seen, best.action)
        : explainPreparation(view, best, leader, prepared),
    lackOf: (move) => lackOf(seen, move),
  };
}
