import { PLAY_LIMIT, type Combination } from '../../../shared/games/malatro/pieces.ts';
import type { ShownCard } from '../../../shared/games/malatro/pieces.ts';
import type { Kit } from '../../../shared/games/malatro/types.ts';
import { randomFor } from '../random.ts';
import { blindOf, blindsPassed } from './blinds.ts';
import { beatBlind, leaveShop } from './cash-out.ts';
import { classicTarget } from './classic.ts';
import { changedBy } from './effects.ts';
import { inScoringOrder } from './faces.ts';
import { refill, spend } from './hand.ts';
import { allowancesFor, rulesInForce, isGranted, type NamedRule } from './in-force.ts';
import { growJokers } from './joker-row.ts';
import { arePlaces } from './places.ts';
import { scorePlay } from './scoring/score.ts';
import {
  accept,
  andThen,
  isCampaign,
  refuse,
  refuseInPhase,
  type Outcome,
  type State,
  noting,
} from './state.ts';

export function targetOf(state: State): number {
  if (state.mode === 'run') return blindOf(state).target;
  return state.fixedTarget ?? classicTarget(state);
}

/** Starts a round from the pile as it lies. */
export function deal(state: State): Outcome {
  const blind = state.mode === 'run' ? blindOf(state) : null;
  const bossId = blind?.boss?.id ?? null;
  const allowances = allowancesFor(state.mode, { ...state, bossId });
  const afresh = state.campaign && { campaign: { ...state.campaign, resized: 0 } };
  const target = targetOf(state);
  const hasHeadStart = isGranted({ ...state, bossId }, 'head-start');
  const total = hasHeadStart ? Math.floor(Math.min(state.bestPlay, target) / 2) : 0;
  const round: State = {
    ...state,
    ...allowances,
    ...afresh,
    phase: 'round',
    bossId,
    total,
    shop: null,
  };
  const dealt = accept(noting(round, { dealtWith: allowances }), { type: 'dealt', target, blind });
  return andThen(dealt, refill);
}

export function begin(state: State): Outcome {
  if (state.phase === 'jokers') return deal(state);
  if (state.phase === 'shop' && isCampaign(state)) return leaveShop(state);
  if (state.phase !== 'shop' && state.phase !== 'blind') return refuseInPhase(state);
  // The first blind's pile was laid when the Run began.
  const number = blindsPassed(state);
  return deal(
    number === 0
      ? state
      : { ...state, pile: randomFor(state.seed, 'deal', number).shuffle(state.deck) },
  );
}

/** Ends the round, or fills the hand. */
export function carryOn(state: State): Outcome {
  const { total, mode, playsLeft, hand, pile } = state;
  const target = targetOf(state);
  if (total >= target) {
    if (mode === 'run') return beatBlind(state);
    return accept(
      { ...state, phase: 'over', won: true, roundsWon: 1 },
      { type: 'won', total, target },
    );
  }
  if (playsLeft > 0 && hand.length + pile.length > 0) return refill(state);
  return accept({ ...state, phase: 'over' }, { type: 'lost', total, target });
}

function withPlaces(state: State, places: readonly number[], act: () => Outcome) {
  if (state.phase !== 'round') return refuseInPhase(state);
  const size = places.length;
  if (size < 1 || size > PLAY_LIMIT) return refuse({ code: 'invalid-play-size', size });
  return arePlaces(places, state.hand.length) ? act() : refuse({ code: 'invalid-card-index' });
}

function counted(kit: Kit, combination: Combination): Kit {
  return { ...kit, plays: { ...kit.plays, [combination]: (kit.plays[combination] ?? 0) + 1 } };
}

const facesOf = (cards: readonly ShownCard[]) => cards.map(({ face }) => face);

export function playCards(state: State, places: readonly number[]): Outcome {
  if (state.playsLeft === 0) return refuse({ code: 'too-many-plays' });
  return withPlaces(state, places, () => {
    const { cards, rest } = spend(state, places);
    // A face-down card does nothing while held: its effect would give it away.
    const held = rest.hand.filter((card) => !card.faceDown).map(({ id, face }) => ({ id, face }));
    const luck = randomFor(state.seed, 'luck', state.roundsWon, state.played.length);
    const { money, ...scored } = scorePlay(state, cards, held, (odds) => luck.below(odds) === 0);
    const { combination, score } = scored;

    const { played: earlier, playsLeft, discardsLeft } = state;
    const lastPlay = {
      cards: facesOf(cards),
      held: facesOf(held),
      played: earlier,
      playsLeft,
      discardsLeft,
    };
    const after: State = {
      ...noting(rest, { lastPlay }),
      total: state.total + score,
      points: state.points + score,
      bestPlay: Math.max(state.bestPlay, score),
      money: state.money + money,
      playsLeft: state.playsLeft - 1,
      played: [...state.played, combination],
      ...(state.kit && { kit: counted(state.kit, combination) }),
    };
    const totals = { total: after.total, target: targetOf(state) };
    const played = accept(after, {
      type: 'scored',
      cards: inScoringOrder(cards),
      ...scored,
      ...totals,
    });
    const facts = { combination, size: cards.length, isRepeat: state.played.includes(combination) };
    const grown = andThen(played, (next) => growJokers(next, { type: 'play', ...facts }));
    return andThen(grown, carryOn);
  });
}

/** A fee takes no more than there is. One below 0 pays, and comes first. */
function payDiscardFees(state: State): Outcome {
  const pays = ({ extras }: NamedRule) => Number((extras?.discardFee ?? 0) < 0);
  const rules = rulesInForce(state).sort((a, b) => pays(b) - pays(a));
  return rules.reduce(
    (outcome, { name, extras }) =>
      andThen(outcome, (next) => {
        const fee = Math.min(next.money, extras?.discardFee ?? 0);
        return fee !== 0 ? changedBy(next, name, { money: next.money - fee }) : accept(next);
      }),
    accept(state),
  );
}

export function discardCards(state: State, places: readonly number[]): Outcome {
  if (state.discardsLeft === 0) return refuse({ code: 'too-many-discards' });
  return withPlaces(state, places, () => {
    const { cards, rest } = spend(state, places);
    const after = { ...rest, discardsLeft: state.discardsLeft - 1 };
    const discarded = accept(after, { type: 'discarded', cards });
    const paid = andThen(discarded, payDiscardFees);
    const grown = andThen(paid, (next) =>
      growJokers(next, { type: 'discard', size: cards.length }),
    );
    return andThen(grown, carryOn);
  });
}
