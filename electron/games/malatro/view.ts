import type { JokerView, OwnedJoker } from '../../../shared/games/malatro/pieces.ts';
import { isBetweenRounds, type View } from '../../../shared/games/malatro/types.ts';
import { combinationsIn, editionOf, jokerOf } from './editions/index.ts';
import { highToLow } from './faces.ts';
import { handCardOf } from './hand.ts';
import { allowancesFor, slotsOf, isBound } from './in-force.ts';
import { describeJoker, finishingOf, newJoker, priceOf, sellValueOf } from './jokers.ts';
import { targetOf } from './round.ts';
import { runViewOf } from './run-view.ts';
import { combinationAt, levelsPlayedIn } from './scoring/levels.ts';
import { isDisabled } from './scoring/lineup.ts';
import { playOf } from './scoring/score.ts';
import type { State } from './state.ts';

function jokerViewOf(state: State, owned: OwnedJoker, disabled: boolean): JokerView {
  const { family, rarity, value } = jokerOf(state, owned.id);
  return {
    ...owned,
    ...describeJoker(state, owned),
    family,
    rarity,
    price: priceOf(state, owned),
    sellValue: sellValueOf(state, owned),
    disabled,
    ...(isBound(state, owned.id) && { isBound: true }),
    now: value?.(playOf(state, 'high-card', 1), owned.count) ?? null,
    finishing: finishingOf(state, owned),
  };
}

function viewOf(state: State, open: boolean): View {
  const { mode, phase, jokers, levels, deck, hand, pile } = state;
  const { playsLeft, discardsLeft, handSize } = state;
  const isBetween = isBetweenRounds(phase);
  const run = mode === 'run' ? runViewOf(state) : null;
  // Were face-down cards missing from the list, it would give them away.
  const faceDown = hand.filter((card) => card.faceDown).map(({ face }) => face);
  const { classic } = editionOf(state);
  const levelAt = levelsPlayedIn(state);
  const choices = phase === 'jokers' ? classic.jokers : [];

  return {
    edition: state.edition,
    mode,
    phase,
    won: state.won,
    kickers: state.kickers,
    target: targetOf(state),
    fixedTarget: state.fixedTarget,
    total: state.total,
    ...(isBetween && phase !== 'payout'
      ? allowancesFor(mode, { ...state, bossId: run?.blind.boss?.id ?? null })
      : { playsLeft, discardsLeft, handSize }),
    played: state.played,
    hand: hand.map((card) => handCardOf(state, card, open)),
    jokers: jokers.map((owned, slot) => jokerViewOf(state, owned, isDisabled(state, slot))),
    jokerSlots: slotsOf(state, mode).jokers,
    jokerChoices: choices.map((id) => jokerViewOf(state, newJoker(state, id), false)),
    bossId: state.bossId,
    levels,
    combinations: combinationsIn(state)
      .toReversed()
      .map((id) => combinationAt(state, id, levelAt(id))),
    money: state.money,
    deck,
    unseen: isBetween ? deck : [...pile, ...faceDown].sort(highToLow),
    pileCount: isBetween ? deck.length : pile.length,
    pile: open && !isBetween ? pile : null,
    points: state.points,
    bestPlay: state.bestPlay,
    roundsWon: state.roundsWon,
    run,
    ...(state.kit && { kit: state.kit }),
  };
}

export const view = (state: State): View => viewOf(state, false);

export const openView = (state: State): View => viewOf(state, true);
