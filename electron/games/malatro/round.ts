import type { Mode } from '../../../shared/games/malatro/info.ts';
import { PLAY_LIMIT } from '../../../shared/games/malatro/pieces.ts';
import { chanceFor } from '../chance.ts';
import { blindCount, blindsOf } from './blinds.ts';
import { classicTarget } from './classic.ts';
import { bossOf, editionOf } from './editions/index.ts';
import { inScoringOrder } from './faces.ts';
import { refill, spend } from './hand.ts';
import { growJokers } from './joker-row.ts';
import { arePlaces } from './places.ts';
import type { Extras } from './scoring/effects.ts';
import { workingJokers, type Row } from './scoring/lineup.ts';
import { scorePlay } from './scoring/score.ts';
import { openShop } from './shop.ts';
import { accept, andThen, refuse, refuseInPhase } from './state.ts';
import type { Outcome, State } from './state.ts';

export function targetOf(state: State): number {
  if (state.mode === 'run') return blindsOf(state).blind.target;
  return state.fixedTarget ?? classicTarget(state);
}

/** What a round starts with, given the jokers and the boss. */
export function allowancesFor(mode: Mode, row: Row) {
  const sources = [...workingJokers(row), bossOf(row, row.bossId)];
  const usual = editionOf(row).allowances[mode];
  const allowed = (what: keyof Extras) =>
    sources.reduce((sum, source) => sum + (source?.extras?.[what] ?? 0), usual[what]);
  return {
    playsLeft: allowed('plays'),
    discardsLeft: allowed('discards'),
    handSize: allowed('handSize'),
  };
}

/** Starts a round from the pile as it lies. */
export function deal(state: State): Outcome {
  const blind = state.mode === 'run' ? blindsOf(state).blind : null;
  const bossId = blind?.boss?.id ?? null;
  const allowances = allowancesFor(state.mode, { ...state, bossId });
  const dealt = accept(
    { ...state, ...allowances, phase: 'round', bossId, total: 0, shop: null },
    { type: 'dealt', target: targetOf(state), blind },
  );
  return andThen(dealt, refill);
}

export function begin(state: State): Outcome {
  if (state.phase === 'jokers') return deal(state);
  if (state.phase !== 'shop') return refuseInPhase(state);
  const pile = chanceFor(state.seed, 'deal', state.roundsWon).shuffle(state.deck);
  return deal({ ...state, pile });
}

function carryOn(state: State): Outcome {
  const { total, mode, playsLeft, hand, pile } = state;
  const target = targetOf(state);
  if (total >= target) {
    const roundsWon = state.roundsWon + 1;
    if (mode === 'run' && roundsWon < blindCount(state)) return openShop(state);
    return accept(
      { ...state, phase: 'over', won: true, roundsWon },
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

export function playCards(state: State, places: readonly number[]): Outcome {
  if (state.playsLeft === 0) return refuse({ code: 'too-many-plays' });
  return withPlaces(state, places, () => {
    const { cards, rest } = spend(state, places);
    // A face-down card does nothing while held: its effect would give it away.
    const held = rest.hand.filter((card) => !card.faceDown).map(({ id, face }) => ({ id, face }));
    const luck = chanceFor(state.seed, 'luck', state.roundsWon, state.played.length);
    const { money, ...scored } = scorePlay(state, cards, held, (odds) => luck.below(odds) === 0);
    const { combination, score } = scored;

    const after: State = {
      ...rest,
      total: state.total + score,
      points: state.points + score,
      bestPlay: Math.max(state.bestPlay, score),
      money: state.money + money,
      playsLeft: state.playsLeft - 1,
      played: [...state.played, combination],
    };
    const totals = { total: after.total, target: targetOf(state) };
    const played = accept(after, {
      type: 'scored',
      cards: inScoringOrder(cards),
      ...scored,
      ...totals,
    });
    const grown = andThen(played, (next) => growJokers(next, { type: 'play', combination }));
    return andThen(grown, carryOn);
  });
}

export function discardCards(state: State, places: readonly number[]): Outcome {
  if (state.discardsLeft === 0) return refuse({ code: 'too-many-discards' });
  return withPlaces(state, places, () => {
    const { cards, rest } = spend(state, places);
    const after = { ...rest, discardsLeft: state.discardsLeft - 1 };
    const discarded = accept(after, { type: 'discarded', cards });
    const grown = andThen(discarded, (next) => growJokers(next, { type: 'discard' }));
    return andThen(grown, carryOn);
  });
}
