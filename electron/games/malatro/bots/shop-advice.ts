import { LINE_JOINT } from '../../../../shared/contract.ts';
import { parseMove } from '../../../../shared/games/malatro/moves.ts';
import type { Description } from '../../../../shared/games/malatro/pieces.ts';
import type {
  Lack,
  Outlook,
  Position,
  RunView,
  View,
  Why,
} from '../../../../shared/games/malatro/types.ts';
import { meanOf } from '../../../../shared/sums.ts';
import type { Phrase } from '../../../../shared/words/messages.ts';
import { jokerOf } from '../editions/index.ts';
import { interestOn } from '../payout.ts';
import { roundsOn } from './foresight.ts';
import { inGoodOrder } from './joker-order.ts';
import { judgedAs, type Question, type Weighing } from './judging.ts';
import type { Plan } from './plan.ts';
import { rankBy } from './rank.ts';
import { chanceFrom, signsOf, weightsFor } from './run-chance.ts';
import { Shopper } from './shopper.ts';
import { Visit } from './visit.ts';

const HINT_DEALS = 40;
/** Only so many of the best are given figures, besides leaving and the move played. */
const PLANS_SHOWN = 3;

/** Both rows are put in order, so that a reordering's gain is not laid to the move. */
function outlookOf(view: View, run: RunView, shopper: Shopper, position: Position): Outlook {
  const { boss, name, target } = run.blinds.at(-1) ?? run.blind;
  const totalOf = (one: Position) =>
    Math.round(meanOf(shopper.appraiser.totals({ ...inGoodOrder(one), bossId: boss?.id ?? null })));
  return { boss: boss?.name ?? name, target, before: totalOf(view), after: totalOf(position) };
}

function explainGain(view: View, run: RunView, shopper: Shopper, plan: Plan, name: Phrase): Why {
  const { state, isGamble, partner } = plan;
  if (state.phase === 'pack') return { code: 'worth-opening', name };
  if ((state.kit?.charms.length ?? 0) > (view.kit?.charms.length ?? 0))
    return { code: 'in-reserve', name };
  if (isGamble) return { code: 'pays-later', name };

  const now = outlookOf(view, run, shopper, state);
  const grower = state.jokers.find(({ id }) => jokerOf(state, id).name.key === name.key);
  const rounds = Math.floor(shopper.appraiser.growthRounds);
  if (grower && rounds > 0 && !partner) {
    const grown = roundsOn(state, rounds).jokers.find(({ id }) => id === grower.id) ?? grower;
    const jokers = state.jokers.map((joker) => (joker === grower ? grown : joker));
    const later = outlookOf(view, run, shopper, { ...state, jokers });
    if (later.after > Math.max(now.after, now.before))
      return { code: 'grows', name, rounds, ...later };
  }
  return now.after > now.before
    ? { code: 'strengthens', name, partner: partner?.name ?? null, ...now }
    : { code: 'pays-later', name };
}

function lackOf(view: View, run: RunView, shopper: Shopper, { state, move, isGamble }: Plan): Lack {
  const outlook = outlookOf(view, run, shopper, state);
  return {
    code: 'leaves',
    ...outlook,
    money: state.money,
    isGamble: isGamble ?? move === 'reroll',
  };
}

function explain(view: View, run: RunView, shopper: Shopper, plan: Plan): Why {
  const move = parseMove(plan.move);
  const { subject } = plan;
  const reward = run.blind.skip?.reward.name;
  switch (move?.verb) {
    case 'reroll':
      return { code: 'look-again', price: run.shop?.rerollCost ?? 0 };
    case 'sell':
    case 'pawn': {
      const held = move.verb === 'sell' ? view.jokers : run.campaign?.charms;
      const { name } = held?.[move.slot] as Description;
      return subject
        ? { code: 'makes-room', name, wanted: subject.name }
        : { code: 'not-missed', name };
    }
    case 'move': {
      const { name } = view.jokers[move.from] as Description;
      const expected = (position: Position) => Math.round(shopper.comingTotal(position));
      return { code: 'better-order', name, before: expected(view), after: expected(plan.state) };
    }
    case 'pass':
      return { code: 'nothing-wanted' };
    default:
      if (subject) return explainGain(view, run, shopper, plan, subject.name);
      if (view.phase === 'shop')
        return { code: 'save-money', money: view.money, interest: interestOn(view) };
      if (view.phase !== 'blind' || !reward) return { code: 'only-move' };
      return { code: move?.verb === 'skip' ? 'worth-skipping' : 'worth-playing', reward };
  }
}

/** The best few plans and leaving, each with the end of the visit that it begins. */
function visitsFrom(shopper: Shopper, played: string | undefined) {
  const { leaving } = shopper;
  const plans = shopper.plans().sort((a, b) => b.worth - a.worth);
  const visit = new Visit(shopper, plans);
  const moves = plans
    .filter((plan, rank) => rank < PLANS_SHOWN || plan === leaving)
    .map(({ move }) => move);
  if (played && !moves.includes(played)) moves.push(played);

  return moves.map((move) => {
    const plan = plans.find((one) => one.move === move) ?? visit.after(move.split(LINE_JOINT));
    // The order of the jokers can be changed in the round too, so nothing hangs on it here.
    const counted = parseMove(move)?.verb === 'move' ? { ...leaving, move } : plan;
    return { move, plan, end: visit.through(counted) };
  });
}

export function adviseShop(view: View, run: RunView, question: Question): Weighing {
  const { played, effort, seed } = question;
  const deals = Math.ceil(HINT_DEALS * effort);
  const shopper = Shopper.of(view, run, deals, effort === 1 ? undefined : seed);
  const ranked = rankBy(visitsFrom(shopper, played), ({ end }) => end.worths);
  const chanceAt = (worth: number) =>
    chanceFrom(signsOf(view, run, worth, false), weightsFor(view));
  const [best] = ranked.flatMap(({ move: { move, plan } }) =>
    move.includes(LINE_JOINT) ? [] : [plan],
  );

  // Scaled so that leaving is worth just what the coming round comes to, with the row as it is.
  const scale = shopper.comingTotal(view) / shopper.leaving.worth;
  return {
    measure: 'chance',
    choices: ranked.map(({ move: { move, plan, end }, cost, error }) => ({
      move,
      chance: chanceAt(end.worth),
      score: plan.worth * scale,
      cost: chanceAt(end.worth + cost) - chanceAt(end.worth),
      error: chanceAt(end.worth + error) - chanceAt(end.worth),
    })),
    why: explain(view, run, shopper, best ?? shopper.leaving),
    lackOf(move) {
      const plan = new Visit(shopper, []).after(move.split(LINE_JOINT));
      // A plan for a sale runs on to the purchase that it is made for.
      const sold =
        judgedAs(view, move) === 'with-next' &&
        parseMove(move)?.verb !== 'buy' &&
        shopper.stateAfter(move);
      return view.phase === 'blind'
        ? null
        : lackOf(view, run, shopper, sold ? { ...plan, state: sold } : plan);
    },
  };
}
